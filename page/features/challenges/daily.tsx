// The duel of the day. The browser keeps an item `daily.GAME.DAY` for each one that was fought to its end.

import "./challenges.css";
import { useState } from "preact/hooks";
import { Keyring } from "#client/keys.ts";
import { read, write } from "#client/storage.ts";
import { table } from "#client/table.ts";
import { call } from "#client/transport.ts";
import { Button, counted, useLoaded, useTask, useWindowEvent } from "#controls";
import { accept, foughtWith } from "./accepting.ts";
import { dayBefore, dayOf, streak } from "./days.ts";

const resultOf = (daily: string) => read(`daily.${daily}`);

/** The first result stands. */
function countResult(
  { stored: { daily }, seats }: Keyring,
  { over, winners }: Pick<Standing, "over" | "winners">,
) {
  if (daily && over && !resultOf(daily)) write(`daily.${daily}`, { won: winners.includes(seats[0]) });
}

export function useDailyResult(keys: Keyring<"duel">, snapshot: Snapshot) {
  useTask(() => countResult(keys, snapshot), [snapshot.over]);
}

/** The computer makes a duel's last move even if the player has left. */
async function countLate(dailies: string[]) {
  for (const daily of dailies.filter((it) => !resultOf(it))) {
    const fought = await foughtWith((stored) => stored.daily === daily);
    if (fought) countResult(fought.keys, fought.duel);
  }
}

async function fight(rules: string) {
  const day = dayOf(new Date());
  const begun = await foughtWith(({ daily }) => daily === `${rules}.${day}`);
  if (begun) location.hash = begun.keys.address();
  else await accept(await call("open-daily", { rules, day }));
}

/** A page may be left open overnight. */
function useToday() {
  const [today, setToday] = useState(dayOf(new Date()));
  useWindowEvent("focus", () => setToday(dayOf(new Date())));
  return today;
}

export function TodaysDuel({ game: { name, title } }: { game: GameEntry }) {
  const today = useToday();
  const on = (day: string) => `${name}.${day}`;
  useLoaded(() => countLate([today, dayBefore(today)].map(on)), [today, table.value.stored]);
  const [result, days] = [resultOf(on(today)), streak((day) => Boolean(resultOf(on(day))), today)];
  const isBegun = Keyring.all("duel").some(({ stored }) => stored.daily === on(today));
  const state = result ? (result.won ? "Won" : "Lost") : isBegun && "Under way";
  const about = [state, days && `Streak: ${counted(days, "day")}`].filter(Boolean).join(" · ");
  return (
    <Button class="todays-duel" aria-description={title} onClick={() => fight(name)}>
      Today's duel <small>{about || "The same for everyone"}</small>
    </Button>
  );
}
