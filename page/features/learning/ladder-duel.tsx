// What a ladder adds to the duel's screen: the foe's remarks, the count, and the way on.

import { ladders } from "#client/catalogue.ts";
import type { Keyring } from "#client/keys.ts";
import { useTask } from "#controls";
import { countResult, opponentIn } from "./progress.ts";
import { FightButton } from "./rungs.tsx";

export function isLadderDuel(keys: Keyring<"duel">, snapshot: Snapshot) {
  return Boolean(opponentIn(keys, snapshot));
}

/** What the foe says now, or "". */
export function foeRemark(keys: Keyring<"duel">, before: Snapshot | undefined, now: Snapshot) {
  const lines = opponentIn(keys, now)?.lines;
  if (!lines || before?.over) return "";
  if (now.over) return now.winners.map((seat) => (seat === 1 ? lines.defeat : lines.victory))[0] ?? "";
  const firstHit = (n: number) => before?.fighters[n].hits === 0 && now.fighters[n].hits > 0;
  return firstHit(0) ? lines.taunt : firstHit(1) ? lines.stung : "";
}

export function useLadderResult(keys: Keyring<"duel">, snapshot: Snapshot | undefined) {
  useTask(() => snapshot && countResult(keys, snapshot), [snapshot?.over]);
}

export function LadderEnding({ keys, snapshot }: { keys: Keyring<"duel">; snapshot: Snapshot }) {
  const [{ rules, winners }, opponent] = [snapshot, opponentIn(keys, snapshot)];
  if (!opponent) return null;
  if (opponent.endless)
    return <FightButton rules={rules} opponent={opponent} label="Fight again" class="choice" />;
  const next = ladders[rules].opponents.at(opponent.number);
  const address = ({ number }: Opponent) => `#/ladder/${rules}/${number}`;
  if (winners.includes(1))
    return (
      <a class="button choice" href={address(next ?? opponent)}>
        {next ? `Next: ${next.name}` : "To the top of the ladder"}
      </a>
    );
  return (
    <>
      <FightButton rules={rules} opponent={opponent} label="Try again" class="choice" />
      <a class="button" href={address(opponent)}>
        Study your foe
      </a>
    </>
  );
}
