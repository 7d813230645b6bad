// Building the page. Text only ever becomes text nodes, so nothing that a user types can become markup.

import { toast } from "#controls";
export { announce, forgetAnnouncements, toast } from "#controls";

const ANNOUNCED_MS = 60_000;

/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: Event) => unknown)>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return populate(document.createElement(tag), attributes, children);
}

/** @param {string} tag @param {Attributes} attributes @param {Child[]} children */
export function svg(tag, attributes = {}, ...children) {
  return populate(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @template {Element} E @param {E} element @param {Attributes} attributes @param {Child[]} children */
function populate(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), reportingErrors(value));
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : `${value}`);
  }
  element.append(...nodes(children));
  return element;
}

/** @param {Child} child @returns {(Node | string)[]} */
function nodes(child) {
  if (Array.isArray(child)) return child.flatMap(nodes);
  if (child === false || child == null) return [];
  return [typeof child === "number" ? `${child}` : child];
}

/** Replace what an element holds, keeping the keyboard on the control with the same id.
 * @param {Element} element @param {Child[]} children */
export function fill(element, ...children) {
  const focused = element.contains(document.activeElement) ? document.activeElement?.id : "";
  element.replaceChildren(...nodes(children));
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

/** A function that calls `draw` only when its data has changed, so animations and typing are not disturbed.
 * @returns {(data: unknown, draw: () => unknown) => void} */
export function whenChanged() {
  let last = "";
  return (data, draw) => {
    const now = JSON.stringify([data]);
    if (now === last) return;
    last = now;
    draw();
  };
}

/** An action that is not begun again until it is done. @param {() => unknown} action */
function oneAtATime(action) {
  let busy = false;
  return async () => {
    if (busy) return;
    busy = true;
    try {
      await action();
    } finally {
      busy = false;
    }
  };
}

/** Give `data-repeats` to a button that is meant to be tapped quickly again and again.
 * @param {Child} label @param {() => unknown} action @param {Attributes} attributes */
export function button(label, action, attributes = {}) {
  return h("button", { type: "button", onclick: oneAtATime(action), ...attributes }, label);
}

/** @param {Attributes} attributes @param {() => unknown} action @param {Child[]} children */
export function form(attributes, action, ...children) {
  const submit = oneAtATime(action);
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    return submit();
  };
  return h("form", { ...attributes, onsubmit }, children);
}

/** A tick box that goes back if its change fails. `show` sets it to what is so.
 * @param {string} label @param {(ticked: boolean) => unknown} change */
export function tickBox(label, change) {
  const box = h("input", { type: "checkbox", onchange });

  async function onchange() {
    const ticked = box.checked;
    try {
      await change(ticked);
    } catch (error) {
      show(!ticked);
      throw error;
    }
  }

  /** @param {boolean} ticked */
  function show(ticked) {
    box.checked = ticked;
  }

  return { element: h("label", { class: "check" }, box, label), show };
}

/** Lay a sheet over the page. It is gone once closed, or when the address changes.
 * @param {string} title @param {Child[]} children */
export function openSheet(title, ...children) {
  const close = () => sheet.close();
  const top = h("header", {}, h("h2", {}, title), button("Close", close, { class: "quiet" }));
  const attributes = {
    class: "sheet",
    "aria-label": title,
    onclose: () => sheet.remove(),
    onclick: (/** @type {Event} */ { target }) => target === sheet && close(),
  };
  /** @type {HTMLDialogElement} */
  const sheet = h("dialog", attributes, top, h("div", { class: "sheet-body", tabindex: 0 }, children));
  addEventListener("hashchange", close, { once: true });
  document.body.append(sheet);
  sheet.showModal();
  return sheet;
}

/** @param {string[][]} options pairs of a value and its label @param {Attributes} attributes */
export function select(options, attributes = {}, chosen = "") {
  const option = (/** @type {string[]} */ [value, label]) =>
    h("option", { value, selected: value === chosen }, label);
  return h("select", attributes, options.map(option));
}

/** @param {string} label @param {Child} control */
export function labelled(label, control) {
  return h("label", { class: "field" }, h("span", {}, label), control);
}

/** One line of text, which is emptied once it has been sent.
 * @param {string} label @param {Attributes} attributes @param {(words: string) => Promise<unknown>} send */
export function lineForm(label, attributes, send) {
  const words = h("input", { maxlength: 500, required: true, ...attributes });
  const submit = async () => {
    const sent = words.value;
    await send(sent);
    if (words.value === sent) words.value = "";
  };
  return form({ class: "joined" }, submit, words, h("button", {}, label));
}

/** @param {(event: Event) => unknown} action */
function reportingErrors(action) {
  return async (/** @type {Event} */ event) => {
    try {
      await action(event);
    } catch (error) {
      toast(messageOf(error));
    }
  };
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : `${error}`;
}

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
