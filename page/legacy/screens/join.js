// Arriving at a duel or a scene by a link. One to a scene may bring the spectators' key along.

import { button, fill, h } from "../dom.js";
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
export async function joinScreen(of, [id = "", invite = "", watch]) {
  const keys = new Keyring(of, id);
  // Players come back by the link that they were sent, or have it open in a second tab.
  const unlessSeated = (/** @type {Refusal} */ error) => {
    if (error.kind !== "conflict" || !(keys.seats.length || keys.stored.gm)) throw error;
  };
  const offer = await call("invitation", { of, id, invite }).catch(unlessSeated);
  if (!offer) return enter(keys, watch);
  const problem = h("p", { class: "error", role: "alert", hidden: true });

  async function accept() {
    const claimed = await call("claim", { of, id, invite }).catch(unlessSeated);
    if (claimed) keys.keep(claimed.seat, claimed.key);
    enter(keys, watch);
  }

  /** @param {import("../transport.js").RefusedError} error */
  function refused({ kind, message }) {
    problem.hidden = false;
    fill(problem, message, kind === "unavailable" && " The invitation still holds: try again.");
  }

  const [terms, label] = WORDS[of];
  return message(
    "You are called out",
    h("p", { class: "lead" }, h("bdi", {}, offer.title)),
    h("p", {}, "You will play ", h("b", {}, h("bdi", {}, offer.name)), `. ${terms}`),
    button(label, () => accept().catch(refused), { class: "primary" }),
    problem,
  );
}

/** A spectator's link, or a key carried from another device. @param {Follow["of"]} of @param {string[]} parts */
export async function keyScreen(of, [id = "", key = "", watch]) {
  const keys = new Keyring(of, id);
  const { role } = await call(of === "duel" ? "standing" : "scene", { id, key });
  keys.keep(role, key);
  return enter(keys, watch, role === "watch" ? "/watch" : "");
}
