import { h, toast } from "./dom.js";

/** @param {string} text */
export async function copy(text) {
  // Browsers keep the clipboard API from plain HTTP, which is how a phone reaches a laptop.
  const copied = await navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );
  toast(
    copied || copyBySelecting(text) ? "Copied." : "Your browser would not copy. Select the text instead.",
  );
}

/** @param {string} text */
function copyBySelecting(text) {
  const focused = document.activeElement;
  const area = h("textarea", { class: "visually-hidden", readonly: true }, text);
  document.body.append(area);
  area.select();
  const copied = document.execCommand("copy");
  area.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}
