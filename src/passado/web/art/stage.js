// The stage, on which a duel is acted out.

import { h } from "../dom.js";

export function makeStage() {
  return {
    element: h("div", { class: "stage" }),
    /** @param {Snapshot | Frame} _snapshot */
    show(_snapshot) {},
    /** @param {Passage} _passage @param {Snapshot | Frame} _snapshot */
    async play(_passage, _snapshot) {},
    skip() {},
  };
}
