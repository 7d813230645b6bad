// Taking a player's screen to where the fight is.

import { useRef } from "preact/hooks";
import { Draft } from "#client/drafts.ts";
import { useTask } from "#controls";
import { duelAddress, type InScene, isCalledTo, playsIn } from "./keys.ts";

/** Time to see the last blow of a duel, and to read how it ended. */
const LINGER_MS = 8000;

/** A player is taken to each of these duels once, and may then come and go. */
export function useCallToDuel({ keys, scene }: InScene, duels: SceneDuelView[]) {
  const called = scene.role !== "gm" && duels.find((duel) => isCalledTo(keys, duel));
  const address = called && duelAddress(keys, called);
  useTask(() => address && location.assign(address), [address]);
}

/** The running duel after `here`, round and round, if this browser can look at it. */
export function nextToWatch({ keys, scene: { duels } }: InScene, here?: SceneDuelView) {
  const place = here ? duels.indexOf(here) : -1;
  const others = [...duels.slice(place + 1), ...duels.slice(0, Math.max(place, 0))];
  return keys.stored.gm || keys.stored.watch ? others.find(({ live }) => live) : undefined;
}

/**
 * Someone with nothing to do goes to a running duel when a new one begins, or when the one on screen has ended. They
 * may then come and go. A spectator stays on the scene's page, which shows every duel.
 */
export function useCallToWatch(at: InScene, here?: SceneDuelView) {
  const { keys, scene } = at;
  const { duels } = scene;
  const seen = new Draft(`duels-seen/${keys.id}`, () => 0);
  const wasRunning = useRef(Boolean(here?.live)).current;
  const isBusy = scene.role === "gm" || here?.live || duels.some((duel) => duel.live && playsIn(keys, duel));
  const next = !isBusy && (here || keys.seats.length > 0) && nextToWatch(at, here);
  const hasNews = duels.slice(seen.value).some(({ live }) => live);
  const address = next && (hasNews || wasRunning) && duelAddress(keys, next);
  useTask(() => {
    if (here?.live) seen.value = duels.length;
  }, [duels.length]);
  useTask(
    (changed) => {
      if (!address) return;
      const timer = setTimeout(() => location.assign(address), hasNews ? 0 : LINGER_MS);
      changed.addEventListener("abort", () => clearTimeout(timer));
    },
    [address, hasNews],
  );
}
