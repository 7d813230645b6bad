import { legacy } from "#legacy/bridge.jsx";
import { rosterScreen } from "#legacy/screens/roster.js";

export { acceptDrops } from "#legacy/roster/importing.js";
export const RosterScreen = legacy(rosterScreen);
