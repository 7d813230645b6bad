// Scenes: several duels under one game master. And what a duel's screen shows of them.

export { BackToScene, SceneBar } from "./bar.tsx";
export { SendSomeoneIn } from "./latecomer.tsx";
export { NewSceneScreen } from "./new-scene.tsx";
export { SceneScreen } from "./scene.tsx";
