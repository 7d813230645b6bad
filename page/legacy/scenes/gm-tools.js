// The foot of the game master's page: links, and the end of the scene.

import { button, h } from "../dom.js";
import { deleteButton } from "../seating/holder.js";
import { foldedLink, linkBox } from "../seating/links.js";
import { call } from "../transport.js";

const CARRY = ["Be game master on another device", "Whoever has this link rules the scene."];

/** @param {SceneClient} client @param {SceneView} scene @param {Addresses} network */
export function gmTools({ id, keys }, { watch, ended }, network) {
  const end = async () => {
    if (!confirm("End the scene? Any duel that is still being fought ends with no winner.")) return;
    await call("end-scene", keys.access());
    scrollTo(0, 0);
  };
  const spectators = linkBox(network, `scene-key/${id}/${watch}`, "Link for spectators");
  return [
    spectators && [h("h2", {}, "Spectators"), spectators],
    foldedLink(network, `scene-key/${id}/${keys.stored.gm}`, CARRY),
    h("div", { class: "buttons" }, !ended && button("End the scene", end), deleteButton(keys)),
  ];
}
