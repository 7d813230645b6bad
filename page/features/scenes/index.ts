import { legacy } from "#legacy/bridge.jsx";
import { newSceneScreen } from "#legacy/screens/new-scene.js";
import { sceneScreen } from "#legacy/screens/scene.js";

export const NewSceneScreen = legacy(newSceneScreen);
export const SceneScreen = legacy(sceneScreen);
