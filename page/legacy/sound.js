import { isMuted, toggleSound } from "#stage";
import { button } from "./dom.js";
export { playCardSound, playTurnSound } from "#stage";
export function muteButton() {
  const label = () => (isMuted() ? "Sound off" : "Sound on");
  const element = button(label(), () => { toggleSound(); element.textContent = label(); }, { class: "quiet" });
  return element;
}
