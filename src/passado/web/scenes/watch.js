// Following a scene. It is looked at afresh every second, so a restart of the server needs no care.

import { reasonOf } from "../dom.js";
import { Refusal } from "../server.js";
import { askScene, bestKey, keepSceneKey, sceneKeys } from "./keys.js";

const EVERY_MS = 1000;

/** @param {string} id @returns {Promise<Board>} */
export async function boardOf(id) {
  if (!bestKey(id))
    throw new Refusal(403, "This browser has no key to that scene. Ask its game master for a link.");
  const { gm, seats } = sceneKeys(id);
  const [seat] = gm ? [] : Object.keys(seats);
  try {
    return await askScene(id, "");
  } catch (error) {
    if (!(error instanceof Refusal && error.status === 403 && seat)) throw error;
    // The game master has given this fighter to someone else. Another key may still be good.
    keepSceneKey(id, Number(seat), undefined);
    return boardOf(id);
  }
}

/**
 * Returns a function that looks at once.
 * @param {string} id @param {AbortSignal} leaving
 * @param {{board: (board: Board) => void, lost?: (why: string) => void, shutOut?: (why: string) => void}} on
 */
export function watchScene(id, leaving, on) {
  let [timer, looks] = [0, 0];

  async function look() {
    clearTimeout(timer);
    const thisLook = ++looks;
    const [answer] = await Promise.allSettled([boardOf(id)]);
    if (leaving.aborted || thisLook !== looks) return;
    if (answer.status === "rejected" && [403, 404].includes(answer.reason.status)) {
      return on.shutOut?.(reasonOf(answer.reason));
    }
    timer = setTimeout(look, EVERY_MS);
    if (answer.status === "fulfilled") on.board(answer.value);
    else on.lost?.(reasonOf(answer.reason));
  }

  look();
  return look;
}

/** The fighter for whom a duel is waiting. @param {Board} board @param {Bout} bout */
export function awaited({ fighters }, { live, parts }) {
  return live?.next ? fighters[parts[live.next - 1] - 1] : null;
}

/** The running duels in which this browser has a move to make. @param {string} id @param {Board} board */
export function waitingForMe(id, board) {
  return board.duels.filter((bout) => (awaited(board, bout)?.number ?? 0) in sceneKeys(id).seats);
}
