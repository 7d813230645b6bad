// The stage, on which a duel is acted out, and still pictures of it. It is imperative inside.

import "./stage.css";

export * from "./components.tsx";
export { isMuted, playCardSound, playTurnSound, toggleSound } from "./sound.ts";
export { makeStage } from "./stage.ts";
