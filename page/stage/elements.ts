// The stage makes its own elements, since it moves them too often for a component to.

export type Attributes = Record<string, string | number | boolean | null | undefined>;

export function h(tag: "div", attributes: Attributes = {}, ...children: Child[]) {
  return populate(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Child[]) {
  return populate(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

function populate<E extends Element>(element: E, attributes: Attributes, children: Child[]) {
  for (const [name, value] of Object.entries(attributes))
    if (value !== false && value != null) element.setAttribute(name, `${value}`);
  element.append(...nodes(children));
  return element;
}

export function nodes(child: Child): (Node | string)[] {
  if (Array.isArray(child)) return child.flatMap(nodes);
  return child === false || child == null ? [] : [typeof child === "number" ? `${child}` : child];
}
