// The odds under the set-up form, which follow it as it is filled in.

import type { Matchup } from "#client/links.ts";
import { openInLab } from "#client/setups.ts";
import { Button, useSettled } from "#controls";
import { useInquiry } from "./inquiry.tsx";
import { Shares } from "./shares.tsx";

export function OddsBox({ matchup }: { matchup: Matchup }) {
  const odds = useInquiry(useSettled(matchup));
  return (
    <section class="box" aria-label="The odds">
      <h2>
        The odds
        <Button class="quiet" onClick={() => openInLab(matchup)}>
          Explore in the lab
        </Button>
      </h2>
      <Shares inquiry={odds} beforeError="No odds yet. ">
        {odds.findings?.is_rough && <p class="muted">These odds are rough: the lab says why.</p>}
      </Shares>
    </section>
  );
}
