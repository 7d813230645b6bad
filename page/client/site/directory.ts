// Which friend's table each duel or scene is at. One that is not listed is at this browser's own.

import { Keyring } from "#client/keys.ts";
import { namesAfter, read, write } from "#client/storage.ts";
import { ownSecret } from "./identity.ts";

const LINK = /^#\/at\/([\w-]{24})(\/[\w-]+\/(\w+).*)$/;
const MOVED =
  "This link leads to another table than the one where you had this fight. " +
  "Go on only if it came from your game master, since that table will be shown your keys.";

/** The secret of its room. */
export function roomOf(id: unknown): string | null {
  return typeof id === "string" ? read(`room.${id}`) : null;
}

/** Every screen of a duel or a scene has its id in the same place. */
export function roomOfRoute(route: string = location.hash.slice(2)) {
  return roomOf(route.split("/")[1]);
}

export function hasBeenGuest() {
  return namesAfter("room.").length > 0;
}

export function withRoom(route: string) {
  return `at/${roomOfRoute(route) ?? ownSecret()}/${route}`;
}

const hasKeysTo = (id: string) => Boolean(new Keyring("duel", id).best || new Keyring("scene", id).best);

/** Note where the link in the address bar leads, and leave the route as it would be at the host's. */
export function takeLink() {
  const [, secret, route, id] = LINK.exec(location.hash) ?? [];
  if (!secret) return;
  const room = secret === ownSecret() ? null : secret;
  const isTrusted = room === roomOf(id) || !hasKeysTo(id) || confirm(MOVED);
  if (isTrusted) write(`room.${id}`, room);
  history.replaceState(history.state, "", isTrusted ? `#${route}` : "#/");
}

/** A friend's table names more of its duels and scenes. It cannot claim one that is known to be elsewhere. */
export function learnFrom(secret: string, message: Json, call?: string) {
  const duels = Array.isArray(message?.duels) ? message.duels : [];
  const named = [call === "rematch" && message, message?.rematch, message?.part_of];
  for (const id of [...named, ...duels.map((duel: Json) => duel?.id)])
    if (typeof id === "string" && !roomOf(id) && !hasKeysTo(id)) write(`room.${id}`, secret);
}
