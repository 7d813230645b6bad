// One intention is one action. After a tap, an invisible cover lies for a moment where the finger was, so that
// a second tap reaches neither the same control nor whatever has taken its place. A key that is held, or
// pressed twice with nothing between, counts once too.

import { signal } from "@preact/signals";

const CONTROLS = "button, a, summary, label.check, [type=checkbox], dialog";
const MOMENT_MS = 450;
/** How long a finger may be thought to hover there, waiting for a slow answer. */
const HOVER_MS = 5000;

const cover = signal<DOMRect | null>(null);
let [x, y, size, uncovering, unwatching] = [0, 0, 0, 0, 0];
let underFinger: Element | null | undefined;
let pressed: { control: Element; at: number } | null = null;

export function TapCover() {
  if (!cover.value) return null;
  const { left, top, width, height } = cover.value;
  const style = { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` };
  return <div class="tap-cover" style={style} aria-hidden="true" onMouseDown={keepFocus} />;
}

const keepFocus = (event: Event) => event.preventDefault();
const isCover = (element: Element) => element.matches(".tap-cover");

function lay(box = new DOMRect(x - size / 2, y - size / 2, size, size)) {
  cover.value = box;
  clearTimeout(uncovering);
  uncovering = setTimeout(() => {
    cover.value = null;
  }, MOMENT_MS);
}

function coverWhatAppeared() {
  const top = document.elementsFromPoint(x, y).find((element) => !isCover(element));
  const control = top?.closest(CONTROLS);
  if (control && control !== underFinger) lay();
  underFinger = control;
}

function tapped(control: Element, { target, clientX, clientY }: MouseEvent, watcher: MutationObserver) {
  watcher.disconnect();
  if (control.closest("[data-repeats]") || (control.matches("dialog") && control !== target)) return;
  [x, y, underFinger] = [clientX, clientY, control];
  lay(control.closest("[data-close-set]") ? control.getBoundingClientRect() : undefined);
  watcher.observe(document.body, { subtree: true, childList: true, attributeFilter: ["open", "hidden"] });
  clearTimeout(unwatching);
  unwatching = setTimeout(() => watcher.disconnect(), HOVER_MS);
}

function keyed(control: Element, event: MouseEvent) {
  if (!event.isTrusted || !control.matches("button") || control.closest("[data-repeats]")) return;
  if (pressed?.control === control && event.timeStamp - pressed.at < MOMENT_MS) {
    event.preventDefault();
    event.stopPropagation();
  }
  pressed = { control, at: event.timeStamp };
}

function noteKey(event: KeyboardEvent) {
  if (event.key !== "Enter" && event.key !== " ") pressed = null;
  else if (event.repeat && event.key === "Enter" && !document.activeElement?.matches("[data-repeats]"))
    event.preventDefault();
}

/**
 * Mark with `data-repeats` a control that is meant to be used quickly again and again, and with `data-close-set`
 * a group whose neighbours are, so that each covers only itself.
 */
export function guardAgainstDoubleTaps() {
  const [watcher, early] = [new MutationObserver(coverWhatAppeared), { capture: true }];
  function clicked(event: MouseEvent) {
    const { target, detail } = event;
    const control = target instanceof Element && !isCover(target) && target.closest(CONTROLS);
    // A click from a keyboard or a screen reader has no count.
    if (control) detail ? tapped(control, event, watcher) : keyed(control, event);
  }
  function touched({ pointerType }: PointerEvent) {
    size = pointerType === "mouse" ? 16 : 64;
  }
  function typed() {
    pressed = null;
  }
  addEventListener("click", clicked, early);
  addEventListener("pointerdown", touched, early);
  addEventListener("keydown", noteKey, early);
  addEventListener("input", typed, early);
}
