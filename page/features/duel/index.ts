// A duel in play, and stepping through one that is finished.

export { DuelScreen } from "./duel.tsx";
export { ReplayScreen } from "./replay.tsx";
