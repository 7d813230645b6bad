// Playing the story's passages one after another. The viewer's own controls never wait for this.
// Each part of the board reads only its own signal, so a beat redraws no more than it changes.

import { batch, signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { alike } from "#client/schema.ts";
import { announce } from "#controls";
import { makeStage, playCardSound } from "#stage";
import { newsIn } from "./news.ts";
import { Words } from "./words.ts";

const BEAT_MS = 1100;
const MOST_BEHIND = 3;
const MOST_ANNOUNCED = 24;

/** A passage to act and its place in the story, or with none, a snapshot to settle into. */
type Step = { snapshot: Snapshot; passage?: Passage; place?: number };

/** What lies between the fighters: a clash, or else the snapshot's laid cards. `turn` numbers a clash that was acted. */
type Lying = { snapshot: Snapshot; clash?: ClashView | null; turn?: number };

export class Beats {
  stage = makeStage();
  words = new Words();
  /** The last snapshot that has been acted to its end. */
  settled;
  /** What the nameplates show, which changes as a blow lands. */
  plates;
  lying;
  /** Whether a clash's cards are turned and its blow has yet to land. */
  undecided = signal(false);
  /** How many of the story's passages can be told without giving away a beat that is to come. */
  told = signal(0);

  #story: Passage[] | undefined;
  #announced = 0;
  #queue: Step[] = [];
  /** The clash whose blow has yet to land. */
  #striking: Step | undefined;
  #turns = 0;
  #playing = false;
  #wake = () => {};

  constructor(first: Snapshot) {
    this.settled = signal(first);
    this.plates = signal(first);
    this.lying = signal<Lying>({ snapshot: first });
  }

  /** Acts out what is new in the story. */
  show(snapshot: Snapshot) {
    const { story, over } = snapshot;
    const { passages, continues } = newsIn(story, this.#story);
    this.#story = story;
    if (!continues) {
      this.#announced = story.length;
      announceAll(passages);
    }
    // A screen reader must hear the story before the prompt, and only the ending's prompt waits for the beats.
    if (!over) this.#announce(story.length);
    if (!continues || document.hidden) return this.#jump(passages, snapshot);
    const first = story.length - passages.length;
    this.#queue.push(...passages.map((passage, n) => ({ snapshot, passage, place: first + n })), {
      snapshot,
    });
    this.#dropBacklog();
    this.#tell();
    if (!this.#playing) this.#playAll();
  }

  /** Ends the beat in hand. */
  skip = () => {
    this.stage.skip();
    this.words.skip();
    this.#wake();
  };

  /** Ends them all. */
  catchUp = () => {
    const [latest, unsaid] = [this.#queue.at(-1), this.#queue.flatMap(({ passage }) => passage ?? [])];
    if (latest) this.#jump(unsaid, latest.snapshot);
    else this.words.skip();
  };

  /** For a board that is gone, and must say no more. */
  stop = () => {
    [this.#story, this.#queue] = [undefined, []];
    this.skip();
  };

  /** Words that are no part of the record. */
  remark(seat: number, words: string) {
    this.words.speak(seat, words);
    announce(`${this.settled.value.fighters[seat - 1].name}: “${words}”`);
  }

  async #playAll() {
    this.#playing = true;
    try {
      while (this.#queue.length) {
        const { passage } = this.#queue[0];
        const wait = passage ? this.words.waitBefore(passage) : 0;
        await (wait > 0 ? this.#pause(Math.ceil(wait)) : this.#act(this.#queue.splice(0, 1)[0]));
      }
    } finally {
      this.#playing = false;
    }
  }

  #pause(ms: number) {
    return new Promise<void>((resolve) => {
      this.#wake = resolve;
      setTimeout(resolve, ms);
    });
  }

  #act(step: Step) {
    const { passage, snapshot } = step;
    if (!passage) return this.#settle(snapshot);
    if (passage.clash) return this.#actClash(step, passage);
    this.words.show(passage);
    this.#tell();
    return this.stage.play(passage, snapshot);
  }

  #actClash(step: Step, passage: Passage) {
    const { snapshot } = step;
    const land = () => {
      this.#striking = undefined;
      this.undecided.value = false;
      this.words.show(passage);
      const isLast = !this.#queue.some((later) => later.snapshot === snapshot && later.passage?.clash);
      if (isLast) this.plates.value = { ...snapshot, winners: [] };
      this.#tell();
    };
    this.#striking = step;
    this.undecided.value = true;
    this.lying.value = { snapshot, clash: passage.clash, turn: ++this.#turns };
    playCardSound();
    return Promise.all([this.stage.play(passage, snapshot, land), this.#pause(BEAT_MS)]);
  }

  #settle(snapshot: Snapshot) {
    const before = this.lying.value;
    const clash = snapshot.table.length ? null : snapshot.story.findLast((passage) => passage.clash)?.clash;
    if (snapshot.table.length > (before.clash ? 0 : before.snapshot.table.length)) playCardSound();
    batch(() => {
      this.lying.value = { snapshot, clash, turn: alike(clash, before.clash) ? before.turn : undefined };
      this.settled.value = this.plates.value = snapshot;
      this.words.settle(snapshot);
      this.#tell();
    });
    this.stage.show(snapshot);
  }

  /** Shows a snapshot as it stands, with only what is said in these passages. */
  #jump(passages: Passage[], snapshot: Snapshot) {
    this.#queue = [];
    this.skip();
    this.words.clear();
    this.#settle(snapshot);
    for (const { kind, seat, words } of passages) if (kind === "says" && seat) this.words.speak(seat, words);
  }

  /** One who is far behind sees only the last clash. */
  #dropBacklog() {
    const clashes = this.#queue.filter(({ passage }) => passage?.clash);
    if (clashes.length <= MOST_BEHIND) return;
    const dropped = this.#queue.splice(0, this.#queue.indexOf(clashes[clashes.length - 1]));
    this.#queue.unshift(...dropped.filter(({ passage }) => !passage).slice(-1));
    this.skip();
  }

  #tell() {
    const toCome =
      this.#striking ?? this.#queue.find(({ passage }) => passage?.clash || passage?.kind === "end");
    this.told.value = toCome?.place ?? this.#story?.length ?? 0;
    this.#announce(this.told.value);
  }

  /** A passage that the curtain has blanked waits for its public words. */
  #announce(upTo: number) {
    const due = this.#story?.slice(this.#announced, upTo) ?? [];
    const blank = due.findIndex(({ text }) => !text);
    const ready = blank < 0 ? due : due.slice(0, blank);
    this.#announced += ready.length;
    announceAll(ready);
  }
}

function announceAll(passages: Passage[]) {
  for (const { text } of passages.slice(-MOST_ANNOUNCED)) announce(text);
}

/** Give them to the `Table`, which shows them each snapshot. */
export function useBeats(first: Snapshot) {
  return useMemo(() => new Beats(first), []);
}
