// Arriving at a duel or a scene by a link. One to a scene may bring the spectators' key along.

import { button, h } from "../dom.js";
import { message } from "../messages.js";
import { Keyring } from "../storage.js";
import { call } from "../transport.js";

const WORDS = {
  duel: ["The invitation works once: after that, the seat belongs to this browser.", "Take the seat"],
  scene: ["In this browser, the link serves for the whole scene.", "Take the part"],
};

/** Go in, and take the keys out of the address bar and the tab's history.
 * @param {Keyring} keys @param {string | undefined} watch */
function enter(keys, watch, how = "") {
  if (watch) keys.keep("watch", watch);
  location.replace(`#/${keys.of}/${keys.id}${how}`);
  return h("div");
}

/** Only the button spends an invitation, so a chat's link preview cannot.
 * @param {Follow["of"]} of @param {string[]} parts */
export async function joinScreen(of, [id, invite, watch]) {
  const keys = new Keyring(of, id);
  const offer = await call("invitation", { of, id, invite }).catch((error) => {
    // Players come back by the link that they were sent.
    if (error.kind !== "conflict" || !keys.best) throw error;
  });
  if (!offer) return enter(keys, watch);
  const accept = async () => {
    const { seat, key } = await call("claim", { of, id, invite });
    keys.keep(seat, key);
    enter(keys, watch);
  };
  const [terms, label] = WORDS[of];
  return message(
    "You are called out",
    h("p", { class: "lead" }, offer.title),
    h("p", {}, "You will play ", h("b", {}, offer.name), `. ${terms}`),
    button(label, accept, { class: "primary" }),
  );
}

/** A spectator's link, or a key carried from another device. @param {Follow["of"]} of @param {string[]} parts */
export async function keyScreen(of, [id, key, watch]) {
  const keys = new Keyring(of, id);
  const { role } = await call(of === "duel" ? "standing" : "scene", { id, key });
  keys.keep(role, key);
  return enter(keys, watch, role === "watch" && of === "duel" ? "/watch" : "");
}
