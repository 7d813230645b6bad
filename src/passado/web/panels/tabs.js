import { button, h } from "../dom.js";

/** Panels beside the board, one shown at a time. @param {Record<string, HTMLElement>} panels */
export function makeTabs(panels) {
  const tabs = Object.keys(panels).map((name) => button(name, () => open(name)));

  /** @param {string} chosen */
  function open(chosen) {
    Object.entries(panels).forEach(([name, panel], n) => {
      panel.hidden = name !== chosen;
      tabs[n].setAttribute("aria-pressed", `${name === chosen}`);
    });
  }

  open(Object.keys(panels)[0]);
  const bar = h("div", { class: "tabs" }, tabs);
  return {
    element: h("section", { class: "side", "aria-label": "Beside the table" }, bar, Object.values(panels)),
    open,
  };
}
