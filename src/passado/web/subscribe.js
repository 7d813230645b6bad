// Following a duel or a scene with this browser's keys, any of which the game master may revoke.

import { follow } from "./transport.js";

/** @template View @typedef {{view: (view: View) => void, lost: (why: string) => void, shutOut: (why: string) => void}} Listener */

/**
 * With a seat, its cards are shown. A key that is refused is dropped, and `again` is called if others remain.
 * @template {Snapshot | SceneView} View
 * @param {Keyring} keys @param {number | null} seat @param {AbortSignal} signal
 * @param {Listener<View>} on @param {() => void} again
 */
export function subscribe(keys, seat, signal, on, again) {
  const key = seat ? keys.stored.seats[seat] : keys.best;
  if (!key) return on.shutOut(`This browser has no key to that ${keys.of}. Ask its game master for a link.`);
  const refused = (/** @type {Refusal} */ { error, kind }) => {
    if (kind === "wrong-key") keys.drop(key);
    if (kind === "wrong-key" && keys.best) again();
    else on.shutOut(error);
  };
  follow({ ...keys.access(key), curtain: !seat }, signal, { ...on, refused });
}
