// A set-up with its players, and how a duel or a scene is opened from one.

import { catalogue, exampleNamed, gameNamed } from "./catalogue.ts";
import { readDraft, writeDraft } from "./drafts.ts";
import { Keyring, type Of } from "./keys.ts";
import type { Matchup } from "./links.ts";
import { latestMemory, RIVAL } from "./rival.ts";
import { fighterSchema, only, optionsSchema } from "./schema.ts";
import { read, write } from "./storage.ts";
import { call } from "./transport.ts";

/** Its set-up may have the fields of both games, so that a change of game in a form loses nothing. */
export interface Seated extends Matchup {
  /** Each is "here", "guest" or a bot. */
  players: string[];
}

export function botOf(player: string) {
  return ["here", "guest"].includes(player) ? undefined : player;
}

export function seated({ setup, moves }: Matchup): Seated {
  const player = (fighter: Json, n: number) => fighter.bot ?? (n ? "guest" : "here");
  return { setup: { options: {}, ...setup }, moves, players: setup.fighters.map(player) };
}

/** A game's example, with real cards in every seat and every seat on this device. */
export function forKeepingScore(rules: string, options: Json = {}): Seated {
  const { setup } = exampleNamed(rules);
  const fighters = setup.fighters.map((fighter: Json) => ({ ...fighter, cards: "real" }));
  const players = fighters.map(() => "here");
  return { setup: { ...setup, options: { ...setup.options, ...options }, fighters }, moves: [], players };
}

/** The game of the last duel or scene that was opened here. */
export function gameInUse(): string {
  return read("game") ?? catalogue.scene_game;
}

/** A set-up with only what its own game has. */
export function ofItsGame(setup: Json) {
  const { schema } = gameNamed(setup.rules);
  const own = (fields: Json, { properties }: Json) => only(fields, (key) => key in properties);
  const fighters = setup.fighters?.map((fighter: Json) => own(fighter, fighterSchema(schema)));
  return { ...setup, options: own(setup.options ?? {}, optionsSchema(schema)), fighters };
}

export function fightersOf({ setup, players }: Seated): Character[] {
  return players.map((player, n) => {
    const [fighter, bot] = [setup.fighters[n], botOf(player)];
    return { ...fighter, bot, cards: bot ? undefined : fighter.cards }; // The computer holds no real cards.
  });
}

/** Beside a record, an option that is left out may not mean the default that a form shows, so all are named. */
export function fileOf(table: Seated): Matchup {
  const { setup, moves } = table;
  const fields = moves.length
    ? Object.entries<Json>(optionsSchema(gameNamed(setup.rules).schema).properties)
    : [];
  const options = {
    ...Object.fromEntries(fields.map(([key, field]) => [key, field.default])),
    ...setup.options,
  };
  return { setup: ofItsGame({ ...setup, options, fighters: fightersOf(table) }), moves };
}

/** The referee checks it as it would a file, and gives its clean form. */
export function checked({ setup, moves }: Matchup) {
  return call("write-duel-file", { setup, moves });
}

/** Keeps the keys to what has just been opened, takes the seats that are played on this device, and goes there. */
export async function enter<Kind extends Of>(
  of: Kind,
  { id, gm, invites }: Keys,
  { setup, players }: Seated,
) {
  const keys = new Keyring(of, id);
  keys.keep("gm", gm);
  write("game", setup.rules);
  try {
    for (const [n, player] of players.entries())
      if (player === "here")
        keys.keep(n + 1, (await call("claim", { of, id, invite: invites[`p${n + 1}`] })).key);
  } finally {
    // It is open now, so trying again would open a second. A seat that was missed can be taken there.
    location.hash = keys.address();
  }
  return keys;
}

/** For a duel that the table has set up, with one person in it. */
export function enterAlone({ keys, rules, seat }: Retried) {
  const players = Array.from({ length: seat }, (_, n) => (n + 1 === seat ? "here" : "guest"));
  return enter("duel", keys, { setup: { rules }, moves: [], players });
}

export async function startDuel(table: Seated) {
  const facesRival = `${table.players.toSorted()}` === `here,${RIVAL}`;
  const memory = facesRival ? await latestMemory() : null;
  return enter("duel", await call("open-duel", { ...fileOf(table), memory }), table);
}

/** It has an address of its own, so a form that was half filled stays as it is. */
export function openInForm(given: Matchup | Seated) {
  writeDraft("new/given", "players" in given ? given : seated(given));
  location.hash = "#/new/given";
}

export function openInLab(brought: Matchup) {
  writeDraft("lab", { ...readDraft("lab"), brought, example: "", tab: "verdict" });
  location.hash = "#/lab";
}
