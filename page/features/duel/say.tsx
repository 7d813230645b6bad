// The box in which a player adds words to the story.

import { LineForm, type Option, Select, useTask } from "#controls";
import type { AtDuel } from "./actions.ts";
import { typedAt } from "./typed.ts";

export function Say({ keys, snapshot: { seat: holder, fighters }, actions }: AtDuel) {
  const [words, chosen] = [typedAt(keys, "words"), typedAt(keys, "speaker")];
  const here = fighters.filter(({ seat }) => keys.seats.includes(seat));
  const speaker = (here.find(({ seat }) => `${seat}` === chosen.value) ?? here.at(0))?.seat ?? null;
  // Behind the curtain, the device is still with whoever last held it.
  useTask(() => holder && !words.value && chosen.onChange(`${holder}`), [holder]);
  if (!speaker && !keys.stored.gm) return null;
  const options = here.map(({ seat, name }): Option => [`${seat}`, name]);
  return (
    <LineForm
      text={words}
      action="Say"
      send={(said) => actions.say(speaker, said)}
      dir="auto"
      placeholder="Say something"
      aria-label="Your words"
    >
      {here.length > 1 && (
        <Select aria-label="Who speaks" options={options} value={`${speaker}`} onChange={chosen.onChange} />
      )}
    </LineForm>
  );
}
