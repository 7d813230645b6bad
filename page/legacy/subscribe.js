// Following a duel or a scene with this browser's keys, any of which the game master may revoke.

import { toast } from "./dom.js";
import { follow } from "./transport.js";

/** @template View @typedef {{view: (view: View) => void, lost: (why: string) => void, shutOut: (why: string) => void}} Listener */

/**
 * With a seat, its cards are shown. A key that no longer opens anything is dropped, and `again` is called if others remain.
 * @template {Snapshot | SceneView} View
 * @param {Keyring} keys @param {number | null} seat @param {AbortSignal} signal
 * @param {Listener<View>} on @param {() => void} again
 */
export function subscribe(keys, seat, signal, on, again) {
  const { seats } = keys.stored;
  const key = seat ? seats[seat] : keys.best;
  if (!key) return on.shutOut(`This browser has no key to that ${keys.of}. Ask its game master for a link.`);

  /** @param {Refusal} refusal */
  function refused({ error, kind }) {
    if (kind === "wrong-key") keys.drop(key);
    if (kind !== "wrong-key" || !keys.best) return on.shutOut(error);
    if (!keys.stored.gm) toast(error);
    again();
  }

  /** @param {View} seen */
  function view(seen) {
    for (const [number, sent] of Object.entries(seats))
      if (!seen.held.includes(Number(number))) keys.drop(sent);
    on.view(seen);
  }

  follow({ ...keys.access(key), curtain: !seat, also: Object.values(seats) }, signal, {
    ...on,
    view,
    refused,
  });
}
