// Asking the lab, and putting its figures into words.

import { call } from "../transport.js";

/** @typedef {{setup: Json, moves: string[]}} Matchup a seat with no bot is played by master */

const SLOW_MS = 5000;
const COMPILING = "Still working. The first time, the lab compiles the rules, which can take half a minute.";

/** @param {Matchup} matchup @param {string[]} vary @param {(why: string) => void} slow */
export async function askLab({ setup, moves }, vary, slow) {
  const timer = setTimeout(slow, SLOW_MS, COMPILING);
  try {
    return await call("odds", { setup, moves, vary });
  } finally {
    clearTimeout(timer);
  }
}

/** @param {number} chance */
export function percent(chance, digits = 0) {
  return `${(100 * chance).toFixed(digits)}%`;
}

/** @param {TeamOdds} team */
export function withMargin({ chance, interval: [low, high] }) {
  return `${percent(chance, 1)} ±${(50 * (high - low)).toFixed(1)}`;
}

/** What the figures rest on. @param {Sweep} sweep */
export function basis({ points, notes }) {
  const duels = points.reduce((sum, point) => sum + point.duels, 0).toLocaleString("en");
  const lineups = new Set(points.map((point) => point.bots.join(" v ")));
  return [`From ${duels} duels, ${lineups.size > 1 ? "various bots" : [...lineups]}.`, ...notes].join(" ");
}
