// Pictures that do not move.

import { PALETTES } from "./costumes.js";
import { makeEffect } from "./effects.js";
import { svg } from "./elements.js";
import { at, flat, glow, group } from "./ink.js";
import { flattened } from "./layers.js";
import { POSES } from "./poses.js";
import { makePuppet } from "./puppet.js";
import { backdrop, onFloor, SETTINGS } from "./scenery.js";

/** @param {string} name @param {string} viewBox @param {Child[]} drawing */
function picture(name, viewBox, ...drawing) {
  return svg(
    "svg",
    { class: name, viewBox, preserveAspectRatio: "xMidYMid slice", "aria-hidden": "true" },
    drawing,
  );
}

/** @param {Look} look @param {import("./poses.js").Pose} pose */
function posed(look, pose) {
  return flattened(makePuppet(look)(pose, { wields: "blade", gun: false }));
}

/** Head and shoulders, in a square. @param {Look} look */
export function portrait(look) {
  const backdrop = [flat(PALETTES[look.colour].dark, "M-80-240H80V-80H-80z"), glow("#fff0d0", 0, -156, 78)];
  return picture("portrait", "-41 -194 80 80", backdrop, posed(look, POSES.salute));
}

/** Two fighters crossing blades. @param {string} name a setting's @param {Look} left @param {Look} right */
export function still(name, left, right) {
  const setting = SETTINGS[name];
  const fighter = (/** @type {Look} */ look, /** @type {string} */ deed, /** @type {number} */ x) => {
    const facing = -Math.sign(x);
    const { y, pose } = onFloor(setting, { x, facing, depth: 0, pose: POSES[deed] });
    return group(`translate(${x} ${y}) scale(${facing} 1)`, posed(look, pose));
  };
  return picture(
    "still",
    "-250 -216 500 250",
    backdrop(setting),
    fighter(right, "parry middle", 104),
    fighter(left, "lunge middle", -112),
    at(62, -98 + (setting.slope?.(66) ?? 0), group("scale(.7)", flattened(makeEffect("spark")(0.25)))),
  );
}
