// Arriving by a link.

import { h } from "../dom.js";
import { ask } from "../server.js";
import { invitationSheet } from "../sheets.js";
import { anyKey, keep } from "../wallet.js";

/** Go to the table, and take the key out of the address bar and the tab's history. @param {string} id */
function enter(id) {
  location.replace(`#/duel/${id}`);
  return h("div");
}

/** Only the button spends an invitation, so a chat's link preview cannot. @type {ScreenMaker} */
export async function joinScreen([id, invite]) {
  const offer = await ask(`ui/duels/${id}/invitation`, { body: { invite } }).catch((error) => {
    // Players come back by the link that they were sent.
    if (error.status !== 409 || !anyKey(id)) throw error;
  });
  if (!offer) return enter(id);
  const accept = async () => {
    const { seat, key } = await ask(`api/duels/${id}/seats`, { body: { invite } });
    keep(id, seat, key);
    enter(id);
  };
  return invitationSheet(
    offer,
    "The invitation works once: after that, the seat belongs to this browser.",
    "Take the seat",
    accept,
  );
}

/** A spectator's link, or a key carried from another device. @type {ScreenMaker} */
export async function keyScreen([id, key]) {
  keep(id, (await ask(`ui/duels/${id}`, { key })).role, key);
  return enter(id);
}
