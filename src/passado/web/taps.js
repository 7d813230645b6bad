// One intention is one action. After a tap, an invisible cover lies for a moment where the finger was, so that
// a second tap reaches neither the same control nor whatever has taken its place. The keyboard is never hindered.

const CONTROLS = "button, a, summary, label.check, [type=checkbox], dialog";
const MOMENT_MS = 450;
/** How long a finger may be thought to hover there, waiting for a slow answer. */
const HOVER_MS = 5000;

const cover = Object.assign(document.createElement("div"), { className: "tap-cover" });
const watcher = new MutationObserver(coverWhatAppeared);
let [x, y, uncovering, unwatching] = [0, 0, 0, 0];
let size = 0;
/** @type {Element | null | undefined} */
let underFinger;

function lay(box = new DOMRect(x - size / 2, y - size / 2, size, size)) {
  cover.style.cssText = `left: ${box.x}px; top: ${box.y}px; width: ${box.width}px; height: ${box.height}px`;
  // Whatever is outside a modal dialog takes no taps, and so could stop none.
  ([...document.querySelectorAll("dialog:modal")].at(-1) ?? document.body).append(cover);
  clearTimeout(uncovering);
  uncovering = setTimeout(() => cover.remove(), MOMENT_MS);
}

function coverWhatAppeared() {
  const top = document.elementsFromPoint(x, y).find((element) => element !== cover);
  const control = top?.closest(CONTROLS);
  const wentWithItsSheet = cover.closest("dialog:not([open])");
  if (wentWithItsSheet || (control && control !== underFinger)) lay();
  underFinger = control;
}

/** @param {MouseEvent} event */
function tapped({ target, detail, clientX, clientY }) {
  const control = target instanceof Element && target !== cover ? target.closest(CONTROLS) : null;
  // A click from the keyboard or from a script has no count.
  if (!detail || !control) return;
  watcher.disconnect();
  if (control.closest("[data-repeats]") || (control.matches("dialog") && control !== target)) return;
  [x, y, underFinger] = [clientX, clientY, control];
  // Neighbouring cards are tapped in quick succession, so a card covers only itself.
  lay(control.closest(".hand") ? control.getBoundingClientRect() : undefined);
  watcher.observe(document.body, { subtree: true, childList: true, attributeFilter: ["open", "hidden"] });
  clearTimeout(unwatching);
  unwatching = setTimeout(() => watcher.disconnect(), HOVER_MS);
}

/** @param {PointerEvent} event */
function touched({ pointerType }) {
  size = pointerType === "mouse" ? 16 : 64;
}

addEventListener("pointerdown", touched, { capture: true });
addEventListener("click", tapped, { capture: true });
cover.addEventListener("mousedown", (event) => event.preventDefault()); // the focus stays where it is
