// The page as a frame in somebody's blog post. A reload of the post brings the frame back to its first address.

import { Keyring } from "./keys.ts";
import { read, write } from "./storage.ts";

/** The address of the post's fight, if the page was opened there. */
export const postAddress = location.hash.startsWith("#/embed/") ? location.hash : null;

/** An address is too long to be a name, so this is a hash of it. */
function itemOf(address: string) {
  return `post.${[...address].reduce((hash, mark) => (hash * 31 + mark.charCodeAt(0)) >>> 0, 0)}`;
}

/** The duel that was last open in the frame of that address. */
export function duelOfPost(address: string) {
  const keys = new Keyring("duel", read(itemOf(address)));
  return keys.best ? keys : null;
}

/** Notes each duel that is opened. In a frame, the way to the start leads to the post's fight. */
export function followPost() {
  const [, screen, id] = location.hash.split("/");
  if (!postAddress) return;
  if (screen === "duel") write(itemOf(postAddress), id);
  if (!screen && self !== top) history.replaceState(history.state, "", postAddress);
}
