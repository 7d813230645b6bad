// All that stands beside a live duel's board: the story, the seats and the game master's rulings.

import { useState } from "preact/hooks";
import { Button, useTask } from "#controls";
import type { AtDuel } from "./actions.ts";
import { Beside, useBeside } from "./beside.tsx";
import { Rulings } from "./rulings.tsx";
import { Say } from "./say.tsx";
import { Seats } from "./seats.tsx";
import { Story, type StoryProps } from "./story.tsx";

/** Whether this device has an invitation to give out. */
export function hasVacancy({ keys, snapshot: { over, fighters } }: AtDuel) {
  return Boolean(keys.stored.gm) && !over && fighters.some(({ open }) => open);
}

/** One person against the computer, who is shown only the story until they ask for more. */
function isSolo({ keys: { seats }, snapshot: { fighters } }: AtDuel) {
  return seats.length === 1 && fighters.every(({ seat, bot }) => bot || seat === seats[0]);
}

export type PanelState = ReturnType<typeof usePanels>;

export function usePanels(at: AtDuel) {
  const [chosen, choose] = useState("Story");
  const [askedForTabs, setAskedForTabs] = useState(false);
  const [room, isVacant] = [useBeside(), hasVacancy(at)];
  const more = at.snapshot.challenge ? [] : ["Seats", ...(at.keys.stored.gm ? ["Rulings"] : [])];
  const panels = ["Story", ...more];
  const hasTabs = askedForTabs || !isSolo(at);
  useTask(() => (isVacant || chosen === "Seats") && choose(isVacant ? "Seats" : "Story"), [isVacant]);
  function open(panel: string) {
    if (panel !== "Story") setAskedForTabs(true);
    choose(panel);
    room.reveal();
  }
  return {
    room,
    panels,
    hasTabs,
    shown: hasTabs && panels.includes(chosen) ? chosen : "Story",
    choose,
    open,
  };
}

export function Panels({ tabs, beats, story, ruling, ...at }: AtDuel & StoryProps & { tabs: PanelState }) {
  const { room, panels, hasTabs, shown, choose } = tabs;
  return (
    <Beside room={room} title={hasTabs ? "Beside the table" : shown}>
      <div class="tabs" hidden={!hasTabs}>
        {panels.map((name) => (
          <Button aria-pressed={name === shown} onClick={() => choose(name)}>
            {name}
          </Button>
        ))}
      </div>
      <div class="panel story-panel" hidden={shown !== "Story"}>
        <Story beats={beats} story={story} ruling={ruling} />
        <ul class="waiting">
          {at.snapshot.waiting.map((words) => (
            <li>{`Next round: ${words}`}</li>
          ))}
        </ul>
        <Say {...at} />
      </div>
      <div class="panel" hidden={shown !== "Seats"}>
        <Seats {...at} />
      </div>
      <div class="panel" hidden={shown !== "Rulings"}>
        {panels.includes("Rulings") && <Rulings {...at} />}
      </div>
    </Beside>
  );
}
