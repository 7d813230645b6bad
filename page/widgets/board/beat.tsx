// What lies between the fighters: the cards that are laid or those of the last clash, and the last beat in words.

import "./beat.css";
import type { ComponentChildren } from "preact";
import { Card, CardBack, OwnFaceDown, TurningCard, UNNAMED } from "#controls";
import type { Beats } from "./beats.ts";
import { nameClass, nameOf, sideOf } from "./sides.ts";

type PileProps = {
  snapshot: Snapshot;
  of: { seat: number; caption: string };
  foe?: number;
  children: ComponentChildren;
};

function Pile({ snapshot, of: { seat, caption }, foe, children }: PileProps) {
  return (
    <figure class={`pile ${sideOf(snapshot, seat, foe)}`}>
      <div class="cards">{children}</div>
      <figcaption>
        <b>{caption}</b>
        <bdi class={nameClass(snapshot)}>{nameOf(snapshot, seat)}</bdi>
      </figcaption>
    </figure>
  );
}

function Laid({ snapshot, laid, isKnown }: { snapshot: Snapshot; laid: LaidCards; isKnown: boolean }) {
  const known = isKnown ? laid.face_down.filter((card) => card !== UNNAMED) : [];
  const foe = laid.target ?? snapshot.table.find(({ target }) => target === laid.seat)?.seat;
  return (
    <Pile snapshot={snapshot} of={laid} foe={foe}>
      {laid.face_up.map((card) => (
        <Card card={card} />
      ))}
      {known.map((card) => (
        <OwnFaceDown card={card} />
      ))}
      {Array.from({ length: laid.count - laid.face_up.length - known.length }, () => (
        <CardBack />
      ))}
    </Pile>
  );
}

function Clash({ snapshot, clash, turns }: { snapshot: Snapshot; clash: ClashView; turns: boolean }) {
  const Face = turns ? TurningCard : Card;
  const pile = (side: ClashSide, other: ClashSide) => (
    <Pile snapshot={snapshot} of={side} foe={other.seat}>
      {side.cards.map((card) => (
        <Face card={card} />
      ))}
      {side.cards.length === 0 && <span class="card none">skill alone</span>}
      <b class="total">{side.total}</b>
    </Pile>
  );
  return (
    <>
      {pile(clash.attack, clash.defence)}
      <p class={`verdict ${clash.outcome}`}>{clash.verdict}</p>
      {pile(clash.defence, clash.attack)}
    </>
  );
}

/** The board may be some beats behind, and the device in other hands by now: `viewer` is whose. */
export function Piles({ beats, viewer }: { beats: Beats; viewer: number | null }) {
  const { snapshot, clash, turn } = beats.lying.value;
  const kind = clash ? `clash${beats.undecided.value ? " undecided" : ""}` : "laid";
  return (
    <div class={`piles ${kind}`} role="group" aria-label={clash ? "The last clash" : "On the table"}>
      {clash ? (
        <Clash key={turn} snapshot={snapshot} clash={clash} turns={Boolean(turn)} />
      ) : (
        snapshot.table.map((laid) => (
          <Laid snapshot={snapshot} laid={laid} isKnown={snapshot.seat === viewer} />
        ))
      )}
    </div>
  );
}

/** It takes the keyboard because a long one scrolls. Narration reads better without its speaker. */
export function Caption({ beats }: { beats: Beats }) {
  const { kind, text, words, clash } = beats.words.caption.value;
  const look = beats.undecided.value ? "caption faded" : "caption";
  return (
    <div class={look} data-of={kind} role="group" aria-label="The last beat" tabindex={0}>
      <p key={text} class="sentence" dir={words ? "auto" : undefined}>
        {clash?.sentence ?? (words || text)}
      </p>
      {clash && (
        <p key={clash} class="sums">
          <span>{clash.attack.sum}</span> against <span>{clash.defence.sum}</span>
        </p>
      )}
    </div>
  );
}
