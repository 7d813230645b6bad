// Who the game master has chosen for the next fight, and the duels that come of it.

/** `number` is that of a fighter in the scene, or -1 for the first newcomer, -2 for the second, and so on. */
export type Chosen = { number: number; isFoe: boolean };
export type Sides = [number[], number[]];

export const numberOf = (newcomer: number) => -1 - newcomer;

/** The newcomers after one who leaves move up. */
export function withoutChosen(chosen: Chosen[], gone: number) {
  const moved = (number: number) => (gone < 0 && number < gone ? number + 1 : number);
  return chosen.filter((it) => it.number !== gone).map((it) => ({ ...it, number: moved(it.number) }));
}

/** Two alone fight each other, whichever side they are of. */
export function sidesOf(chosen: Chosen[]): Sides {
  const side = (isFoe: boolean) => chosen.filter((it) => it.isFoe === isFoe).map(({ number }) => number);
  const [heroes, foes] = [side(false), side(true)];
  const [first, second, ...others] = [...heroes, ...foes];
  return second && !others.length ? [[first], [second]] : [heroes, foes];
}

/** In the order of choosing. Those who are left over go round as allies. */
export function inPairs([heroes, foes]: Sides): Sides[] {
  const length = Math.min(heroes.length, foes.length);
  const share = (side: number[], duel: number) => side.filter((_, place) => place % length === duel);
  return Array.from({ length }, (_, duel) => [share(heroes, duel), share(foes, duel)]);
}
