// For whoever started Passado: every duel and scene that the table keeps.

import { h } from "../dom.js";
import { keepHostKey } from "../storage.js";
import { call } from "../transport.js";

/** @type {ScreenMaker} */
export async function hostScreen([key]) {
  await call("read-kept", { host: key, name: "roster" });
  keepHostKey(key);
  location.replace("#/");
  return h("div");
}
