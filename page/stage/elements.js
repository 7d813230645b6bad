// The stage makes its own elements, since it moves them too often for a component to.

/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/** @param {Attributes} attributes @param {Child[]} children */
export function h(/** @type {"div"} */ tag, attributes = {}, ...children) {
  return populate(document.createElement(tag), attributes, children);
}

/** @param {string} tag @param {Attributes} attributes @param {Child[]} children */
export function svg(tag, attributes = {}, ...children) {
  return populate(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @template {Element} E @param {E} element @param {Attributes} attributes @param {Child[]} children */
function populate(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes))
    if (value !== false && value != null) element.setAttribute(name, `${value}`);
  element.append(...nodes(children));
  return element;
}

/** @param {Child} child @returns {(Node | string)[]} */
export function nodes(child) {
  if (Array.isArray(child)) return child.flatMap(nodes);
  return child === false || child == null ? [] : [typeof child === "number" ? `${child}` : child];
}
