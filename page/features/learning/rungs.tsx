// What the screens about a ladder share: its pictures, and the way into a rung's duel.

import "./ladder.css";
import type { ComponentChildren } from "preact";
import { startDuel } from "#client/setups.ts";
import { Button } from "#controls";
import { Portrait, Still } from "#stage";
import { advance, ladderDuels } from "./progress.ts";

type FeatureProps = {
  label: string;
  meeting: Meeting;
  kicker: string;
  heading: string;
  children: ComponentChildren;
};

/** Someone to meet, pictured crossing blades with the hero. */
export function Feature({ label, meeting, kicker, heading, children }: FeatureProps) {
  return (
    <section class="feature" aria-label={label}>
      <div class="picture">
        <Still setting={meeting.setting} left={meeting.hero_look} right={meeting.look} />
      </div>
      <div class="about">
        <p class="kicker">{kicker}</p>
        <h2>{heading}</h2>
        {children}
      </div>
    </section>
  );
}

export function Medallion({ look, state }: { look: Look; state: string }) {
  return (
    <span class={`medallion ${state}`}>
      <Portrait look={look} />
    </span>
  );
}

/** It goes back to a duel that was left half fought. */
async function fight(rules: string, { number, setup, moves, style }: Opponent) {
  const left = (await ladderDuels()).find(({ duel }) => duel.rules === rules && duel.rung === number);
  advance(rules);
  if (left) location.hash = left.keys.address();
  else await startDuel({ setup, moves, players: ["here", style] });
}

type FightProps = { rules: string; opponent: Opponent; label?: string; class?: string };

export function FightButton({
  rules,
  opponent,
  label = `Fight ${opponent.name}`,
  class: kind = "primary",
}: FightProps) {
  return (
    <Button class={kind} onClick={() => fight(rules, opponent)}>
      {label}
    </Button>
  );
}
