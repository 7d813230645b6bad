import { legacy } from "#legacy/bridge.jsx";
import { hostScreen } from "#legacy/screens/host.js";
import { joinScreen, keyScreen } from "#legacy/screens/join.js";

export const HostScreen = legacy(hostScreen);
export const JoinDuelScreen = legacy((parts: string[]) => joinScreen("duel", parts));
export const JoinSceneScreen = legacy((parts: string[]) => joinScreen("scene", parts));
export const KeyToDuelScreen = legacy((parts: string[]) => keyScreen("duel", parts));
export const KeyToSceneScreen = legacy((parts: string[]) => keyScreen("scene", parts));
