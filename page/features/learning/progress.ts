// How far this browser has climbed each ladder.

import { ladders } from "#client/catalogue.ts";
import { Keyring } from "#client/keys.ts";
import { read, write } from "#client/storage.ts";
import { call, isRefused } from "#client/transport.ts";
import { useTask } from "#controls";

const DUELS_LOOKED_AT = 20;
const BOTS_MOVE_MS = 1000;

interface Progress {
  lesson: boolean;
  /** The highest rung won, and the highest fought. */
  beaten: number;
  met: number;
  /** When it last changed. */
  at: number;
}

export function progressIn(rules: string): Progress {
  const { lesson, beaten, met, at } = read(`progress.${rules}`) ?? {};
  const rung = (number: Json) =>
    Number.isInteger(number) && number > 0 ? Math.min(number, ladders[rules].opponents.length) : 0;
  return { lesson: lesson === true, beaten: rung(beaten), met: rung(met), at: Number(at) || 0 };
}

export function advance(rules: string, more: Partial<Progress> = {}) {
  write(`progress.${rules}`, { ...progressIn(rules), ...more, at: Date.now() });
}

/** Null once all are beaten, unless the last is endless. */
export function nextOpponent(rules: string): Opponent | null {
  const { opponents } = ladders[rules];
  return opponents[progressIn(rules).beaten] ?? opponents.find(({ endless }) => endless) ?? null;
}

export function stateOf(rules: string, { number }: Opponent) {
  const { beaten } = progressIn(rules);
  return number <= beaten ? "beaten" : number === beaten + 1 ? "next" : "locked";
}

type AnyDuel = Pick<Standing, "over" | "rules" | "rung" | "winners">;

/** Whom this browser faces, if the duel is a ladder's. */
export function opponentIn(keys: Keyring<"duel">, { rules, rung }: AnyDuel) {
  return rung && keys.seats.includes(1) ? ladders[rules].opponents[rung - 1] : null;
}

export function countResult(keys: Keyring<"duel">, duel: AnyDuel) {
  const [{ over, rules, winners }, opponent] = [duel, opponentIn(keys, duel)];
  if (!opponent || !over) return;
  const { beaten, met } = progressIn(rules);
  if (opponent.number > met) advance(rules, { met: opponent.number });
  if (opponent.number > beaten && winners.includes(1)) advance(rules, { beaten: opponent.number });
}

async function ifStillFought(keys: Keyring<"duel">) {
  try {
    const duel = await call("standing", keys.access());
    if (duel.rung && !duel.over) return [{ keys, duel }];
    countResult(keys, duel);
  } catch (error) {
    if (!isRefused(error, "wrong-key")) return [];
  }
  keys.remember({ counted: true, opened: keys.stored.opened });
  return [];
}

/** The ladders' duels that are still being fought, the latest first. Those that have ended are counted on the way. */
export async function ladderDuels() {
  const uncounted = Keyring.all("duel").filter(({ seats, stored }) => seats.includes(1) && !stored.counted);
  return (await Promise.all(uncounted.slice(0, DUELS_LOOKED_AT).map(ifStillFought))).flat();
}

/** For every screen that shows progress. The computer makes a duel's last move even if the player has left. */
export function useLateResults() {
  useTask(async (left) => {
    while (!left.aborted && (await ladderDuels()).some(({ duel }) => duel.next === 2))
      await new Promise((resolve) => setTimeout(resolve, BOTS_MOVE_MS));
  });
}
