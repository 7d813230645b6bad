import { button, h, openSheet, toast } from "./dom.js";

/** Call it in the tap itself, with a promise if the text is still on its way: WebKit allows no copying later.
 * @param {string | Promise<string>} text */
export async function copy(text) {
  const written = write(text).then(
    () => true,
    () => false,
  );
  const whole = await text;
  if ((await written) || copyBySelecting(whole)) return toast("Copied.");
  const area = h("textarea", { readonly: true, rows: 8, "aria-label": "The text" }, whole);
  const again = () => toast(copySelected(area) ? "Copied." : "Your browser would not. Copy the selection.");
  openSheet("Copy", area, button("Copy", again, { class: "primary" }));
}

/** It fails on plain HTTP, which is how a phone reaches a laptop. @param {string | Promise<string>} text */
async function write(text) {
  if (typeof text === "string" || !window.ClipboardItem) return navigator.clipboard.writeText(await text);
  const blob = text.then((whole) => new Blob([whole], { type: "text/plain" }));
  blob.catch(() => {}); // the caller hears of it from the text
  return navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
}

/** @param {HTMLTextAreaElement} area */
function copySelected(area) {
  area.select();
  return document.execCommand("copy");
}

/** @param {string} text */
function copyBySelecting(text) {
  const focused = document.activeElement;
  const area = h("textarea", { class: "visually-hidden", readonly: true }, text);
  (focused?.closest("dialog") ?? document.body).append(area);
  const copied = copySelected(area);
  area.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}
