// Drawings that do not move, and the part of each that is shown.

import { PALETTES } from "./costumes.ts";
import { makeEffect } from "./effects.ts";
import { at, flat, glow, group } from "./ink.ts";
import { flattened } from "./layers.ts";
import { POSES, type Pose } from "./poses.ts";
import { makePuppet } from "./puppet.ts";
import { backdrop, onFloor, SETTINGS } from "./scenery.ts";

export const [PORTRAIT_BOX, STILL_BOX] = ["-41 -194 80 80", "-250 -216 500 250"];

function posed(look: Look, pose: Pose) {
  return flattened(makePuppet(look)(pose, { wields: "blade", gun: false }));
}

/** Head and shoulders, in a square. */
export function portrait(look: Look) {
  const backdrop = [flat(PALETTES[look.colour].dark, "M-80-240H80V-80H-80z"), glow("#fff0d0", 0, -156, 78)];
  return [backdrop, posed(look, POSES.salute)];
}

/** Two fighters crossing blades. `name` is a setting's. */
export function still(name: string, left: Look, right: Look) {
  const setting = SETTINGS[name];
  const fighter = (look: Look, deed: string, x: number) => {
    const facing = -Math.sign(x);
    const { y, pose } = onFloor(setting, { x, facing, depth: 0, pose: POSES[deed] });
    return group(`translate(${x} ${y}) scale(${facing} 1)`, posed(look, pose));
  };
  return [
    backdrop(setting),
    fighter(right, "parry middle", 104),
    fighter(left, "lunge middle", -112),
    at(62, -98 + (setting.slope?.(66) ?? 0), group("scale(.7)", flattened(makeEffect("spark")(0.25)))),
  ];
}
