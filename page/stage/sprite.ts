// One figure on the stage, and the weapon that it may lose.

import { h } from "./elements.ts";
import { group } from "./ink.ts";
import { type Layer, sheet } from "./layers.ts";
import type { Figure } from "./placing.ts";
import { makePuppet } from "./puppet.ts";
import { onFloor, type Setting } from "./scenery.ts";
import { BLADES, pistol } from "./weapons.ts";

export type Drawn = Figure & { loose?: { gun: boolean; x: number; y: number; angle: number } };

/** Two rows stand behind the haze. Of the pair before it, whoever reaches out is in front. */
const rowOf = ({ depth, pose }: Drawn) => (depth > 1.2 ? 1 : depth > 0.5 ? 2 : pose.hand[0] > 60 ? 6 : 5);

export function makeSprite(setting: Setting, { look, member }: Drawn) {
  const strike = makePuppet(look, member);
  const [body, chest] = [h("div", { class: "fighter" }), h("div")];
  /** The blade and the gun, each drawn when it is first lost. */
  const weapons: SVGElement[] = [];

  function looseWeapon({ loose, facing }: Drawn): Layer[] {
    if (!loose) return [];
    weapons[+loose.gun] ??= sheet(loose.gun ? pistol() : group("translate(-30)", BLADES[look.blade].draw()));
    const [element, y] = [weapons[+loose.gun], loose.y + (setting.footing?.(loose.x) ?? 0)];
    return [{ element, x: loose.x, y, angle: facing * loose.angle, wide: facing, tall: 1, row: 7 }];
  }

  return (figure: Drawn): Layer[] => {
    const { x, depth, facing, opacity, arms } = figure;
    const { y, tilt, pose } = onFloor(setting, figure);
    const size = 1 - 0.21 * depth;
    chest.classList.toggle("breathing", !depth && pose.drape[1] < 1);
    const placement = { x, y: y - 16 * depth, angle: tilt, wide: facing * size, tall: size, opacity };
    const within = [{ element: chest, within: strike(pose, arms) }];
    return [{ element: body, ...placement, row: rowOf(figure), within }, ...looseWeapon(figure)];
  };
}
