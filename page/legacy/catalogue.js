import { catalogue } from "#client/catalogue.ts";
import { select } from "./dom.js";
export * from "#client/catalogue.ts";
export function gameMenu(chosen, change) {
  const menu = select(catalogue.games.map(({ name, title }) => [name, title]), { id: "game", onchange: () => change(menu.value) }, chosen);
  return menu;
}
