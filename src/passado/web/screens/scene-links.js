// Arriving at a scene by a link.

import { h } from "../dom.js";
import { bestKey, keepSceneKey } from "../scenes/keys.js";
import { ask } from "../server.js";
import { invitationSheet } from "../sheets.js";

/** Go to the scene, and take the keys out of the address bar. @param {string} id @param {string | undefined} watch */
function enter(id, watch) {
  if (watch) keepSceneKey(id, "watch", watch);
  location.replace(`#/scene/${id}`);
  return h("div");
}

/** Only the button spends an invitation, so a chat's link preview cannot. @type {ScreenMaker} */
export async function sceneJoinScreen([id, invite, watch]) {
  const offer = await ask(`ui/scenes/${id}/invitation`, { body: { invite } }).catch((error) => {
    // Players come back by the link that they were sent.
    if (error.status !== 409 || !bestKey(id)) throw error;
  });
  if (!offer) return enter(id, watch);
  const accept = async () => {
    const { seat, key } = await ask(`ui/scenes/${id}/seats`, { body: { invite } });
    keepSceneKey(id, seat, key);
    enter(id, watch);
  };
  return invitationSheet(
    offer,
    "In this browser, the link serves for the whole scene.",
    "Take the part",
    accept,
  );
}

/** A spectator's link, or a key carried from another device. @type {ScreenMaker} */
export async function sceneKeyScreen([id, key, watch]) {
  keepSceneKey(id, (await ask(`ui/scenes/${id}`, { key })).role, key);
  return enter(id, watch);
}
