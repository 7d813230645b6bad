// The duel's menu: what is wanted too seldom to stand in the bar.

import { button, h, openSheet, tickBox } from "../dom.js";
import { muteButton } from "../sound.js";

/** @param {DuelClient} client */
function curtainSwitch(client) {
  const box = tickBox("Curtain", (curtain) => {
    client.keys.remember({ curtain });
    client.sit();
  });
  box.show(client.keys.stored.curtain);
  return box.element;
}

/** @param {DuelClient} client @param {string[]} panels @param {(panel: string) => void} open */
export function openMenu(client, panels, open) {
  const { seat, over, fighters = [], title } = client.snapshot ?? {};
  const me = seat && !over ? fighters[seat - 1] : null;
  const item = (/** @type {string} */ label, /** @type {() => unknown} */ action, kind = "") => {
    const act = () => {
      sheet.close();
      return action();
    };
    return button(label, act, { class: kind });
  };
  const giveUp = () => confirm(`Yield as ${me?.name}, and lose the duel?`) && client.play(`p${seat} yields`);
  const items = [
    panels.map((name) => item(name, () => open(name))),
    muteButton(),
    client.keys.seats.length > 1 && curtainSwitch(client),
    h("a", { class: "button", href: "#/new" }, "New duel"),
    me && !me.out && !me.reserve && item("Yield", giveUp, "danger"),
  ];
  const sheet = openSheet(title ?? "Menu", h("div", { class: "menu" }, items));
  sheet.classList.add("narrow");
}
