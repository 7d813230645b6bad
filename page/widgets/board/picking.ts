// A move in the making: the cards that are picked, and the foe at whom they are aimed.

import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { optionsFor } from "./options.ts";

export class Picking {
  picked = signal<string[]>([]);
  piling = signal(false);
  hint = signal<HintGiven | null>(null);
  target;
  /** The foes among whom there is a choice, if there is one. */
  targets;
  /** What the move's cards are for, in order. */
  parts;

  constructor(readonly snapshot: Snapshot) {
    const foes = [...new Set(snapshot.offers.flatMap(({ target }) => target ?? []))];
    this.targets = foes.length > 1 ? foes : [];
    this.target = signal<number | null>(lastFoe(snapshot, foes) ?? foes[0] ?? null);
    this.parts = snapshot.offers.find(({ parts }) => parts.length)?.parts ?? [];
  }

  get offers() {
    return this.snapshot.offers.filter(({ target }) => target === null || target === this.target.value);
  }

  /** A card more than the move takes replaces the last one picked. */
  tap(card: string) {
    const picked = this.picked.value;
    const most = this.piling.value ? this.snapshot.hand.length : this.parts.length || 1;
    const others = picked.filter((other) => other !== card);
    this.picked.value = picked.includes(card) ? others : [...picked.slice(0, most - 1), card];
  }

  aim(seat: number) {
    this.target.value = seat;
  }

  togglePile() {
    this.piling.value = !this.piling.value;
    this.picked.value = [];
  }

  /** Picks a hint's cards and lights its button, so that one tap plays it. */
  advise(hint: HintGiven) {
    const isAdvised = ({ move }: Choice) => move === hint.move;
    const offer = this.snapshot.offers.find(
      ({ choices, pile }) => choices.some(isAdvised) || (pile && hint.move.startsWith(`${pile.move} `)),
    );
    const picked = hint.move.split(" ").filter((word) => this.snapshot.hand.includes(word));
    if (offer?.target) this.aim(offer.target);
    const isOfferedSingly = picked.length < 2 && optionsFor(this.offers, picked, false).some(isAdvised);
    this.piling.value = Boolean(offer?.pile) && !isOfferedSingly;
    this.picked.value = picked;
    this.hint.value = hint;
  }

  /** The hand without the cards that were picked, and with nothing to do. */
  rest() {
    const hand = this.snapshot.hand.filter((card) => !this.picked.value.includes(card));
    return new Picking({ ...this.snapshot, hand, offers: [] });
  }
}

/** The aim starts on whomever this fighter last crossed blades with. */
function lastFoe({ story, seat }: Snapshot, foes: number[]) {
  const pairs = story.flatMap(({ clash }) => (clash ? [[clash.attack.seat, clash.defence.seat]] : []));
  return pairs
    .flatMap((pair) => (seat && pair.includes(seat) ? pair : []))
    .findLast((foe) => foes.includes(foe));
}

/** It begins afresh with another seat, hand or offer, or another `attempt`. So nothing of one hand outlasts it. */
export function usePicking(snapshot: Snapshot, attempt?: unknown) {
  const { seat, hand, offers } = snapshot;
  const situation = useMemo(() => JSON.stringify([seat, hand, offers]), [seat, hand, offers]);
  return useMemo(() => new Picking(snapshot), [situation, attempt]);
}
