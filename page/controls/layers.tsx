// What lies above everything: a toast, words for a screen reader, and the cover of a tap.
// An open sheet makes the rest of the page inert, and so silent. So each sheet has a layer, as the page has.

import "./layers.css";
import { signal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { useTask } from "./hooks.ts";
import { TapCover } from "./taps.tsx";

const ANNOUNCED_MS = 60_000;

type Line = { id: number; text: string };

let lastId = 0;
const toasted = signal<Line | null>(null);
const announced = signal<Line[]>([]);
/** The topmost last. */
const layers = signal<object[]>([]);

export function toast(text: string) {
  const line = { id: ++lastId, text };
  toasted.value = line;
  setTimeout(
    () => {
      if (toasted.value === line) toasted.value = null;
    },
    2500 + 50 * text.length,
  );
}

/** Says something to a screen reader, after whatever it is still saying. */
export function announce(text: string) {
  const line = { id: ++lastId, text };
  announced.value = [...announced.peek(), line];
  setTimeout(() => {
    announced.value = announced.value.filter((other) => other !== line);
  }, ANNOUNCED_MS);
}

/** Announces a text as it appears, and whenever it changes. */
export function useAnnouncement(text: string | false | null | undefined) {
  useTask(() => text && announce(text), [text]);
}

export function forgetAnnouncements() {
  announced.value = [];
}

export function Layer() {
  const own = useRef({ since: lastId }).current;
  useTask((signal) => {
    layers.value = [...layers.peek(), own];
    signal.addEventListener("abort", () => {
      layers.value = layers.peek().filter((other) => other !== own);
    });
  });
  const [isTop, isPage] = [layers.value.at(-1) === own, layers.value[0] === own];
  const lines = announced.value.filter(({ id }) => id > own.since);
  return (
    <>
      <div id={isTop ? "toast" : undefined} class="toast" role="status">
        {isTop && toasted.value && <p key={toasted.value.id}>{toasted.value.text}</p>}
      </div>
      <div id={isPage ? "announcer" : undefined} class="visually-hidden" aria-live="polite">
        {lines.map(({ id, text }) => (
          <p key={id}>{text} </p>
        ))}
      </div>
      {isTop && <TapCover />}
    </>
  );
}
