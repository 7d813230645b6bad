// The words on the board: the caption, a speech, and asides that tell what follows from a clash.
// Each has its time to be read before another may take its place.

import { signal } from "@preact/signals";

const ASIDES = ["scenery", "damage", "edge", "move", "out", "test"];
/** In letters: three lines on a phone. */
const ROOM_FOR_ASIDES = 160;
const LETTER_MS = 45;
const CAPTION_MS = 1500;
/** No reading holds up the next beat for longer. */
const LONGEST_READING_MS = 2500;
const SALUTE = { kind: "scenery", text: "En garde!", words: "", clash: null };

type Caption = Pick<Passage, keyof typeof SALUTE>;
type Speech = { seat: number; words: string };

function isCaptioned({ kind, seat, clash }: Passage) {
  return Boolean(clash) || kind === "ruling" || kind === "notice" || (kind === "says" && !seat);
}

/** Until the first caption, it says who has the first move. */
const isOpening = ({ kind }: Passage) => kind === "initiative" || kind === "scenery";

export class Words {
  caption = signal<Caption>(SALUTE);
  speech = signal<Speech | null>(null);
  asides = signal<Passage[]>([]);
  #readBy = new WeakMap<object, number>();

  /** How many ms it is until all that this passage would replace has been read. */
  waitBefore(passage: Passage) {
    const times = this.#replacedBy(passage).map((words) => (words && this.#readBy.get(words)) ?? 0);
    return Math.max(0, ...times) - performance.now();
  }

  /** Takes all that is on show as read. */
  skip() {
    this.#readBy = new WeakMap();
  }

  show(passage: Passage) {
    if (passage.clash) this.asides.value = []; // They would be read as following from this one.
    if (isCaptioned(passage)) {
      this.caption.value = passage;
      this.#readBy.set(passage, performance.now() + CAPTION_MS);
    } else if (passage.kind === "says" && passage.seat) this.speak(passage.seat, passage.words);
    else if (this.#isAside(passage)) this.#addAside(passage);
  }

  speak(seat: number, words: string) {
    const speech = { seat, words };
    this.speech.value = speech;
    this.#linger(speech, words, 3500, () => {
      if (this.speech.value === speech) this.speech.value = null;
    });
  }

  settle({ story }: Snapshot) {
    const caption = story.findLast(isCaptioned) ?? story.findLast(isOpening) ?? SALUTE;
    if (caption.text !== this.caption.value.text) this.caption.value = caption;
  }

  clear() {
    this.speech.value = null;
    this.asides.value = [];
  }

  /** Laid cards speak for themselves, and a passage about them may name one. The opening scenery is the caption. */
  #isAside({ kind, hides, cue, move }: Passage) {
    if (kind === "initiative") return this.asides.value.at(-1)?.kind === "test";
    if (hides || cue === "threaten" || (kind === "scenery" && move === 1)) return false;
    return ASIDES.includes(kind);
  }

  #replacedBy(passage: Passage): (object | null)[] {
    if (isCaptioned(passage)) return [this.caption.value];
    if (passage.kind === "says") return [this.speech.value];
    if (!this.#isAside(passage)) return [];
    const lengthFrom = (n: number) => asideText([...this.asides.value.slice(n), passage]).length;
    return this.asides.value.filter((_, n) => lengthFrom(n) > ROOM_FOR_ASIDES);
  }

  #addAside(passage: Passage) {
    const without = (gone: unknown[]) => this.asides.value.filter((aside) => !gone.includes(aside));
    this.asides.value = [...without(this.#replacedBy(passage)), passage];
    // They go together, since words that move up while they are being read are lost.
    this.#linger(passage, asideText(this.asides.value), 1500, () => {
      if (this.asides.value.at(-1) === passage) this.asides.value = [];
    });
  }

  #linger(shown: object, text: string, leastMs: number, remove: () => void) {
    const reading = LETTER_MS * text.length;
    this.#readBy.set(shown, performance.now() + Math.min(reading, LONGEST_READING_MS));
    setTimeout(remove, leastMs + reading);
  }
}

export const asideText = (asides: Passage[]) => asides.map(({ text }) => text).join(" ");
