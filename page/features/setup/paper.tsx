// The rules card itself, in the largest type that keeps it to one page.

import "./paper.css";
import { options } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { gameNamed } from "#client/catalogue.ts";
import { HeadedLists, Pip, useWindowEvent } from "#controls";
import { ScoreCode } from "./score.tsx";

const [LARGEST_PT, SMALLEST_PT, STEP_PT] = [13, 5, 0.25];

function Mat({ places }: { places: Place[] }) {
  return (
    <ul class="mat" aria-label="The mat">
      {places.map(({ label, note, suit }) => (
        <li data-suit={suit}>
          <b>{label}</b>
          {suit && (
            <svg viewBox="-20 -20 40 40" aria-hidden="true">
              <Pip suit={suit} />
            </svg>
          )}
          <small>{note}</small>
        </li>
      ))}
    </ul>
  );
}

/** The size is found by trying, since house rules and fonts both vary. It is unset unless the card is being printed. */
function usePrintSize() {
  const [paper, [points, setPoints]] = [useRef<HTMLElement>(null), useState<number>()];
  useWindowEvent("beforeprint", () => {
    // The browser lays out its pages as soon as this returns.
    options.debounceRendering = (draw) => draw();
    setPoints(LARGEST_PT);
    options.debounceRendering = undefined;
  });
  useWindowEvent("afterprint", () => setPoints(undefined));
  useLayoutEffect(() => {
    if (!paper.current || !points || points <= SMALLEST_PT) return;
    const page = Math.ceil(Number.parseFloat(getComputedStyle(paper.current).minHeight));
    if (paper.current.offsetHeight > page) setPoints(points - STEP_PT);
  }, [points]);
  return [paper, points] as const;
}

export function Paper({ card, setup }: { card: RulesCard; setup: Json }) {
  const [paper, points] = usePrintSize();
  return (
    <article
      ref={paper}
      class={points ? "rules-card on-paper" : "rules-card"}
      style={{ "--print-size": points && `${points}pt` }}
      aria-label="The rules card"
    >
      <h2>
        {gameNamed(setup.rules).title}
        <small>{setup.title ?? "Passado"}</small>
      </h2>
      <div class="rulebook">
        <HeadedLists lists={card.rules} />
        <ScoreCode setup={{ rules: setup.rules, options: card.options }} />
      </div>
      <Mat places={card.mat} />
    </article>
  );
}
