import { legacy } from "#legacy/bridge.jsx";
import { homeScreen } from "#legacy/screens/home.js";

export const HomeScreen = legacy(homeScreen);
