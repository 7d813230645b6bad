import { legacy } from "#legacy/bridge.jsx";
import { duelScreen } from "#legacy/screens/duel.js";
import { replayScreen } from "#legacy/screens/replay.js";

export const DuelScreen = legacy(duelScreen);
export const ReplayScreen = legacy(replayScreen);
