// The player's hand: pick cards, see what they come to, then commit.

import "./hand.css";
import type { ComponentChildren } from "preact";
import { Button, Card } from "#controls";
import { type OfferedMove, optionsFor, pileCards, playableCards } from "./options.ts";
import type { Picking } from "./picking.ts";
import { nameOf } from "./sides.ts";

const PILE = "In a pile every card counts just 1, and all are spent. Tap the cards to add.";
const ONE_ROW = 7;

type Play = (move: string) => Promise<unknown>;
/** `instead` stands beside the choices until a card is picked. */
export type HandProps = { picking: Picking; play: Play; instead?: ComponentChildren };

/** A button's name and its note. The more buttons there are, the less each says of what is picked already. */
function wordsOf({ label, name, deed, hint, short_hint, cards, target, piled }: OfferedMove, among: number) {
  if (among > 2 && (cards.length || target)) return [name, short_hint];
  return [among === 1 && !(piled && cards.length > 2) ? label : deed, hint];
}

export function ChoiceButton({
  option,
  among,
  shines,
  play,
}: {
  option: OfferedMove;
  among: number;
  shines: boolean;
  play: Play;
}) {
  const { label, totals, move } = option;
  const [name, note] = wordsOf(option, among);
  return (
    <Button class={shines ? "choice" : "choice lesser"} data-move={move} onClick={() => play(move)}>
      <span>
        {name !== label && <span class="visually-hidden">{label}</span>}
        <b aria-hidden={name !== label || undefined}>{name}</b>
        {note && <small>{note}</small>}
      </span>
      {totals.length > 0 && (
        <span class="total">
          <span class="visually-hidden">total </span>
          {totals.join(" / ")}
        </span>
      )}
    </Button>
  );
}

function Tip({ picking: { piling, parts, picked, target, targets, snapshot } }: { picking: Picking }) {
  if (piling.value) return <p class="tip">{PILE}</p>;
  const part = parts[picked.value.length]?.toLowerCase();
  const foe = targets.length > 0 && target.value && <bdi>{nameOf(snapshot, target.value)}</bdi>;
  return (
    <p class="tip">
      {part ? `Pick a card for your ${part}.` : "Pick a card."}
      {foe && <> You face {foe}: tap a name to change.</>}
    </p>
  );
}

function Choices({ picking, playable, play, instead }: HandProps & { playable: string[] }) {
  const [{ offers }, picked, piling] = [picking, picking.picked.value, picking.piling.value];
  const options = optionsFor(offers, picked, piling);
  const advised = options.find(({ move }) => move === picking.hint.value?.move);
  const mayPile = pileCards(offers).length > 0 && (piling || options.length < 2 || !picked.length);
  const needsCards = playable.length > 0 && !options.some(({ cards }) => cards.length);
  return (
    <div class="choices" role="group" aria-label="Your choices" data-count={options.length}>
      {needsCards && options.length < 2 && <Tip picking={picking} />}
      {options.map((option) => (
        <ChoiceButton
          key={option.move}
          option={option}
          among={options.length}
          shines={advised ? option === advised : option.bright}
          play={play}
        />
      ))}
      {mayPile && (
        <Button id="pile" class="plain" onClick={() => picking.togglePile()}>
          {piling ? "No pile" : "Build a pile"}
        </Button>
      )}
      {!picked.length && !piling && instead}
    </div>
  );
}

/** The order of the `pointed` cards matters, so only the next of them is pointed at. */
export function Hand({ picking, play, instead, pointed }: HandProps & { pointed?: string[] }) {
  const [{ hand, offers }, picked] = [picking.snapshot, picking.picked.value];
  const playable = (picking.piling.value ? pileCards : playableCards)(picking.offers);
  const next = pointed?.find((card) => !picked.includes(card));
  const kinds = ["hand", playableCards(offers).length && "picking", hand.length > ONE_ROW && "large"];
  return (
    <div key={picking} class={offers.length ? "playing" : "playing idle"}>
      <div class={kinds.filter(Boolean).join(" ")} data-close-set role="group" aria-label="Your hand">
        {hand.map((card) => (
          <Button
            id={`card-${card}`}
            class={card === next ? "pointed" : undefined}
            disabled={!playable.includes(card)}
            aria-pressed={picked.includes(card)}
            onClick={() => picking.tap(card)}
          >
            <Card card={card} />
            <small>{picking.parts[picked.indexOf(card)]}</small>
          </Button>
        ))}
      </div>
      <Choices picking={picking} playable={playable} play={play} instead={instead} />
    </div>
  );
}
