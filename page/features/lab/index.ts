import { legacy } from "#legacy/bridge.jsx";
import { labScreen } from "#legacy/screens/lab.js";

export const LabScreen = legacy(labScreen);
export const OddsBox = (_: { matchup: { setup: Json; moves: string[] } }) => null;
