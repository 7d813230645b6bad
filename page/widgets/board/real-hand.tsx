// The choices of a seat that holds real cards. A card is laid unnamed, and named once it is turned up.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button, counted } from "#controls";
import { ChoiceButton, type HandProps } from "./hand.tsx";
import { Naming } from "./naming.tsx";

type CountProps = { count: number; counts: number[]; onChange: (count: number) => void };

function Count({ count, counts, onChange, children }: CountProps & { children: ComponentChildren }) {
  const step = (by: number, label: string, sign: string) => (
    <Button
      data-repeats
      aria-label={label}
      disabled={!counts.includes(count + by)}
      onClick={() => onChange(count + by)}
    >
      {sign}
    </Button>
  );
  return (
    <div class="choices count">
      {counts.length > 1 && (
        <>
          {step(-1, "Fewer cards", "−")}
          <output>{count > 1 ? `A pile of ${count}` : counted(count, "card")}</output>
          {step(1, "More cards", "+")}
        </>
      )}
      {children}
    </div>
  );
}

/** Each act with that many cards. What takes no card is offered until a pile is begun. */
function choicesWith(offers: Offer[], count: number, usual: number) {
  const fits = ({ cards }: Choice) => cards.length === count || (count === usual && !cards.length);
  const options = (offer: Offer) =>
    offer.choices.filter(fits).map((choice) => {
      const givesUp = offer.concedes || (!choice.cards.length && offer.choices.length > 1);
      return { ...choice, piled: false, concedes: offer.concedes, bright: !givesUp };
    });
  return offers.flatMap(options).toSorted((one, other) => Number(other.bright) - Number(one.bright));
}

function Offered({ picking: { offers }, play, instead }: HandProps) {
  const [[opened, open], [piled, setPiled]] = [useState<Offer | null>(null), useState(0)];
  const [named, unnamed] = [offers.filter(({ naming }) => naming), offers.filter(({ naming }) => !naming)];
  const counts = [
    ...new Set(unnamed.flatMap(({ choices }) => choices.map(({ cards }) => cards.length))),
  ].filter(Boolean);
  const [usual, count] = [Math.min(...counts), piled || Math.min(...counts)];
  const options = choicesWith(unnamed, count, usual);
  const among = options.length + named.length;
  const isWordy = options.some(({ totals, hint }) => totals.length || hint);
  const buttons = options.map((option) => (
    <ChoiceButton key={option.move} option={option} among={among} shines={option.bright} play={play} />
  ));
  if (opened)
    return (
      <Naming offer={opened} play={play}>
        <Button class="plain" onClick={() => open(null)}>
          Back
        </Button>
      </Naming>
    );
  if (named.length === 1 && unnamed.every(({ concedes }) => concedes))
    return (
      <Naming offer={named[0]} play={play}>
        {buttons}
        {instead}
      </Naming>
    );
  return (
    <div class="laying">
      <Count count={count} counts={counts} onChange={setPiled}>
        {instead}
      </Count>
      <div class="choices" role="group" aria-label="Your choices" data-count={isWordy ? among : undefined}>
        {buttons}
        {named.map((offer) => (
          <Button class="choice lesser" onClick={() => open(offer)}>{`${offer.choices[0].name}…`}</Button>
        ))}
      </div>
    </div>
  );
}

export function RealHand(props: HandProps) {
  const { picking } = props;
  return (
    <div key={picking} class={picking.offers.length ? "playing" : "playing idle"}>
      {picking.offers.length > 0 && <Offered key={picking.target.value} {...props} />}
    </div>
  );
}
