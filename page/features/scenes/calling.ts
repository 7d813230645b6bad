import { useTask } from "#controls";
import { duelAddress, type InScene, isCalledTo } from "./keys.ts";

/** A player is taken to each of these duels once, and may then come and go. */
export function useCallToDuel({ keys, scene }: InScene, duels: SceneDuelView[]) {
  const called = scene.role !== "gm" && duels.find((duel) => isCalledTo(keys, duel));
  const address = called && duelAddress(keys, called);
  useTask(() => address && location.assign(address), [address]);
}
