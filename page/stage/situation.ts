// What the stage believes to be so. It lags behind the snapshot while passages are still being acted out.

import { INTENTS } from "./acts.ts";

export type Fighter = SeatView & { intent?: string; lost?: { gun: boolean; x?: number } };

export interface Situation {
  fighters: Fighter[];
  /** The two who stand forward, left and right. */
  pair: Fighter[];
  ground: number;
  /** Of the attack that is threatened. */
  line: string;
  hasLines: boolean;
  winners: number[];
}

export const LINES = ["upper", "middle", "lower"];

/** Teams stand from left to right in the order of their first seats. */
export const byTeam = (one: Fighter, other: Fighter) => one.allies[0] - other.allies[0];

/** Two foes: the first that can be made of the seats `wanted`, and failing those, of anyone who has entered. */
export function pairOf(fighters: Fighter[], wanted: (number | null | undefined)[]) {
  const entered = fighters.filter((it) => !it.reserve).sort((one, other) => +!!one.out - +!!other.out);
  const candidates = [
    ...wanted.flatMap((seat) => (seat && fighters[seat - 1]) || []),
    ...entered,
    ...fighters,
  ];
  const foe = candidates.find((it) => byTeam(it, candidates[0])) ?? candidates[0];
  return [candidates[0], foe].sort(byTeam);
}

export function situationOf(
  { fighters: seats, table, story, over, winners, ground, has_lines }: Snapshot | Frame,
  before?: Situation,
): Situation {
  const fighters = seats.map((seat, n) => {
    const intent = INTENTS[table.find((laid) => laid.seat === seat.seat)?.kind ?? ""];
    const lost = before?.fighters[n]?.lost ?? { gun: seat.wields === "blade" };
    return { ...seat, intent, lost: seat.conditions.includes("disarmed") ? lost : undefined };
  });
  const attack = table.find((laid) => laid.target);
  const last = story.findLast((passage) => passage.clash);
  const forward = before?.pair.map((it) => it.seat) ?? [];
  const recent = [attack?.seat, attack?.target, ...forward, last?.seat, last?.target];
  const lastOut = story.findLast((passage) => passage.kind === "out")?.seat;
  const wanted = over
    ? [lastOut, ...recent.filter((seat) => seat && winners.includes(seat)), ...winners]
    : recent.filter((seat) => seat && !seats[seat - 1]?.out && !seats[seat - 1]?.reserve);
  const line = attack?.line ?? before?.line ?? LINES[0];
  return { fighters, pair: pairOf(fighters, wanted), ground, line, hasLines: has_lines, winners };
}

export const RESULTS: Record<string, (a: Fighter, b: Fighter, latest: SeatView[]) => unknown> = {
  held: (a, b) => Object.assign(b, { held_by: a.seat }),
  freed: (a) => Object.assign(a, { held_by: null }),
  floored: (_, b) => Object.assign(b, { down: true }),
  thinned: (a) => Object.assign(a, { standing: a.standing - 1 }),
  disarmed(_, b, latest) {
    const gun = b.wields === "gun" || (b.gun && !latest[b.seat - 1].gun);
    Object.assign(b, { lost: { gun } }, gun ? { gun: false } : { wields: "fists" });
  },
  rearmed(a, _, latest) {
    const { wields, gun } = latest[a.seat - 1];
    Object.assign(a, { lost: undefined, wields, gun });
  },
};
