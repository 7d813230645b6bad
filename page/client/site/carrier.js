// Sends each of the page's calls to where it belongs: this browser's table, the lab, or a friend's table.

import { AT_A_FRIENDS } from "#client/transport.ts";
import { failed } from "./connection.js";
import { learnFrom, roomOf, roomOfRoute, withRoom } from "./directory.js";
import { Visit } from "./guest.js";
import { lab } from "./lab.js";
import { addresses } from "./sharing.js";
import { ownTable } from "./tabs.js";

/** @type {Map<string, Visit>} */
const visits = new Map();

/** The secret of the room that a request is for. On a friend's screens the host also answers whatever needs no
 * table in particular, which spares the guest Python. @param {Json} request */
function destination({ id, call, host }) {
  if (id !== undefined) return roomOf(id);
  return (host !== undefined && call !== "network") || call.startsWith("open-") ? null : roomOfRoute();
}

/** @param {string | null} secret */
async function connect(secret) {
  if (!secret) return ownTable();
  // A list of duels on the home page is no reason to contact anyone.
  if (secret === roomOfRoute() && !visits.has(secret)) visits.set(secret, new Visit(secret));
  return visits.get(secret)?.connect() ?? failed(AT_A_FRIENDS);
}

/** @param {string | null} kept the room to stay in */
function leaveRooms(kept) {
  for (const [secret, visit] of visits) if (secret !== kept && visits.delete(secret)) visit.leave();
}

addEventListener("hashchange", () => leaveRooms(roomOfRoute()));
addEventListener("pagehide", () => leaveRooms(null));

/** @type {Carrier} */
export const inBrowser = {
  isSite: true,
  inviting: withRoom,

  async ask(request) {
    const { call } = request;
    if (Object.hasOwn(BUILD.constants, call)) return structuredClone(BUILD.constants[call]);
    if (call === "odds") return (await lab()).ask(request);
    const secret = destination(request);
    if (secret && call === "network") return addresses(true);
    const answer = await (await connect(secret)).ask(request);
    if (secret) learnFrom(secret, answer, call);
    return answer;
  },

  async listen(subscription, signal, hear) {
    const secret = roomOf(subscription.id);
    (await connect(secret)).listen(subscription, signal, (message) => {
      if (secret) learnFrom(secret, message);
      hear(message);
    });
  },
};
