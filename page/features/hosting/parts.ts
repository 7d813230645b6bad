// Sending a backup's many entries to the referee a part at a time, so that an unreadable one costs only itself.

import { isRefused } from "#client/transport.ts";

const [ENTRIES_A_CALL, CHARACTERS_A_CALL] = [200, 200_000];
const PAUSE_MS = 25; // between calls, to stay within the table's limit of uploads a second

/** Null for one that is nested too deeply to be written. */
function lengthOf(entry: Json) {
  try {
    return JSON.stringify(entry).length;
  } catch {
    return null;
  }
}

/** Gives how many were refused. A part that is refused is halved until the cause stands alone. */
export async function inParts(entries: Json[], send: (part: Json[]) => Promise<unknown>) {
  let [refused, size] = [0, 0];
  const parts: Json[][] = [];
  for (const entry of entries) {
    const [length, last] = [lengthOf(entry), parts.at(-1)];
    if (length === null) refused++;
    else if (last && last.length < ENTRIES_A_CALL && size + length <= CHARACTERS_A_CALL) {
      last.push(entry);
      size += length;
    } else {
      parts.push([entry]);
      size = length;
    }
  }

  async function attempt(part: Json[]) {
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    try {
      await send(part);
    } catch (error) {
      if (!isRefused(error, "invalid", "too-large")) throw error;
      if (part.length === 1) refused++;
      else
        for (const half of [part.slice(0, part.length >> 1), part.slice(part.length >> 1)])
          await attempt(half);
    }
  }

  for (const part of parts) await attempt(part);
  return refused;
}
