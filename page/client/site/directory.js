// Which friend's table each duel or scene is at. One that is not listed is at this browser's own.

import { Keyring, namesAfter, read, write } from "#legacy/storage.js";
import { ownSecret } from "./identity.js";

const LINK = /^#\/at\/([\w-]{24})(\/[\w-]+\/(\w+).*)$/;
const MOVED =
  "This link leads to another table than the one where you had this fight. " +
  "Go on only if it came from your game master, since that table will be shown your keys.";

/** @param {unknown} id @returns {string | null} the secret of the room */
export function roomOf(id) {
  return typeof id === "string" ? read(`room.${id}`) : null;
}

/** Every screen of a duel or a scene has its id in the same place. @param {string} route */
export function roomOfRoute(route = location.hash.slice(2)) {
  return roomOf(route.split("/")[1]);
}

export function hasBeenGuest() {
  return namesAfter("room.").length > 0;
}

/** @param {string} route */
export function withRoom(route) {
  return `at/${roomOfRoute(route) ?? ownSecret()}/${route}`;
}

/** @param {string} id */
const hasKeysTo = (id) => Boolean(new Keyring("duel", id).best || new Keyring("scene", id).best);

/** Note where the link in the address bar leads, and leave the route as it would be at the host's. */
export function takeLink() {
  const [, secret, route, id] = LINK.exec(location.hash) ?? [];
  if (!secret) return;
  const room = secret === ownSecret() ? null : secret;
  const isTrusted = room === roomOf(id) || !hasKeysTo(id) || confirm(MOVED);
  if (isTrusted) write(`room.${id}`, room);
  history.replaceState(history.state, "", isTrusted ? `#${route}` : "#/");
}

/** A host's messages name more of their duels and scenes. They cannot claim one that is known to be elsewhere.
 * @param {string} secret @param {Json} message @param {string} [call] */
export function learnFrom(secret, message, call) {
  const duels = Array.isArray(message?.duels) ? message.duels : [];
  const named = [call === "rematch" && message, message?.rematch, message?.part_of];
  for (const id of [...named, ...duels.map((/** @type {Json} */ duel) => duel?.id)])
    if (typeof id === "string" && !roomOf(id) && !hasKeysTo(id)) write(`room.${id}`, secret);
}
