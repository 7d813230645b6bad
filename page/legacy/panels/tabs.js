// The panels that stand beside the board. Where the board fills the screen, they open over it.

import { button, h, openSheet } from "../dom.js";

/** @param {Record<string, HTMLElement>} panels */
export function makeTabs(panels) {
  const names = Object.keys(panels);
  const tabs = names.map((name) => button(name, () => choose(name)));
  const bar = h("div", { class: "tabs" }, tabs);
  const contents = h("div", { class: "tabbed" }, bar, Object.values(panels));
  const element = h("section", { class: "side", "aria-label": "Beside the table" }, contents);

  /** @param {string} chosen */
  function choose(chosen) {
    names.forEach((name, n) => {
      panels[name].hidden = name !== chosen;
      tabs[n].setAttribute("aria-pressed", `${name === chosen}`);
    });
  }

  /** Bring a panel into view, wherever that is. @param {string} name */
  function open(name) {
    choose(name);
    if (element.offsetParent) return element.scrollIntoView({ block: "nearest" });
    if (contents.parentElement !== element) return;
    const sheet = openSheet(bar.hidden ? name : "Beside the table", contents);
    sheet.classList.add("drawer");
    sheet.addEventListener("close", () => element.append(contents));
  }

  choose(names[0]);
  return { element, bar, choose, open };
}
