// The host's list of all that the table keeps, to search, take over and delete.

import { useState } from "preact/hooks";
import { Draft } from "#client/drafts.ts";
import { Keyring, type Of } from "#client/keys.ts";
import { table } from "#client/table.ts";
import { call } from "#client/transport.ts";
import {
  Box,
  Button,
  Check,
  counted,
  Input,
  Labelled,
  messageOf,
  type Option,
  Select,
  toast,
  useLoaded,
  useSettled,
} from "#controls";

type Row = Listed & { of: Of };

const ROWS_AT_FIRST = 30;
const DAY = 24 * 3600;
const FILTERS: Record<string, (row: Row) => boolean> = {
  Everything: () => true,
  "Under way": ({ over }) => !over,
  Finished: ({ over }) => over === true,
  "Idle for 30 days": ({ changed }) => changed > 0 && changed < Date.now() / 1000 - 30 * DAY,
};

const draft = new Draft("host", () => ({ words: "", filter: "Everything", ticked: [] as string[] }));

function rowsOf({ duels, scenes }: Listing) {
  const as = (of: Of, all: Listed[]) => all.map((each): Row => ({ ...each, of }));
  return [...as("scene", scenes), ...as("duel", duels)].sort((one, other) => other.changed - one.changed);
}

function about({ of, over, outcome, changed }: Row) {
  if (over === null) return of === "scene" ? "Scene" : "";
  const date = new Date(changed * 1000).toLocaleDateString(undefined, { dateStyle: "medium" });
  const state = over ? (outcome ?? "Finished") : "Under way";
  return [of === "scene" && "Scene", changed ? date : "Date unknown", state].filter(Boolean).join(" · ");
}

function tick(rows: Row[], on: boolean) {
  const ticked = new Set(draft.value.ticked);
  for (const { id } of rows) on ? ticked.add(id) : ticked.delete(id);
  draft.change({ ticked: [...ticked] });
}

async function deleteRows(rows: Row[]) {
  const [duels, scenes] = ["duel", "scene"].map((of) =>
    rows.filter((row) => row.of === of).map(({ id }) => id),
  );
  const counts = [
    duels.length && counted(duels.length, "duel"),
    scenes.length && counted(scenes.length, "scene"),
  ];
  const [what, unfinished] = [
    counts.filter(Boolean).join(" and "),
    rows.filter(({ over }) => over === false).length,
  ];
  if (
    !confirm(`Delete ${what} for everyone, for good?${unfinished ? ` Still under way: ${unfinished}.` : ""}`)
  )
    return;
  await call("host-delete", { duels, scenes });
  for (const { of, id } of rows) new Keyring(of, id).forget();
  draft.change({ ticked: [] });
  toast(`Deleted ${what}.`);
}

/** Nothing opens one that is damaged. */
function Opener({ of, id, title, over }: Row) {
  const keys = new Keyring(of, id);
  async function takeOver() {
    keys.keep("gm", (await call("take-over", { of, id })).gm);
    location.hash = keys.address();
  }
  if (over === null) return null;
  return keys.stored.gm ? (
    <a class="button" href={keys.address()} aria-label={`Open ${title}`}>
      Open
    </a>
  ) : (
    <Button aria-label={`Take over ${title}`} onClick={takeOver}>
      Take over
    </Button>
  );
}

function Line({ row, isTicked }: { row: Row; isTicked: boolean }) {
  return (
    <li>
      <Check value={isTicked} onChange={(on) => tick([row], on)}>
        <span>
          <b>
            <bdi>{row.title}</bdi>
          </b>
          <small class="muted">{about(row)}</small>
        </span>
      </Check>
      <div class="buttons">
        <Opener {...row} />
      </div>
    </li>
  );
}

function usage({ duels, scenes, most_duels, most_scenes }: Listing) {
  const limits = `${counted(most_duels, "duel")}, those in scenes included, and ${counted(most_scenes, "scene")}`;
  return `${counted(duels.length, "duel")} and ${counted(scenes.length, "scene")}. It has room for ${limits}.`;
}

function Rows({ listing }: { listing: Listing }) {
  const [shown, setShown] = useState(ROWS_AT_FIRST);
  const [{ words, filter }, ticked] = [draft.value, new Set(draft.value.ticked)];
  const mentions = ({ title, fighters }: Row) =>
    [title, ...fighters].join(" ").toLowerCase().includes(words.trim().toLowerCase());
  const found = rowsOf(listing).filter((row) => FILTERS[filter](row) && mentions(row));
  const chosen = found.filter(({ id }) => ticked.has(id)); // Nothing is deleted that the search hides.
  return (
    <>
      <p class="muted">{usage(listing)}</p>
      <div class="fields">
        <Labelled label="Search">
          <Input type="search" value={words} onChange={(words) => draft.change({ words })} />
        </Labelled>
        <Labelled label="Show">
          <Select
            options={Object.keys(FILTERS).map((name): Option => [name, name])}
            value={filter}
            onChange={(filter) => draft.change({ filter })}
          />
        </Labelled>
      </div>
      <div class="title-bar">
        <Check
          value={chosen.length > 0 && chosen.length === found.length}
          disabled={!found.length}
          onChange={(on) => tick(found, on)}
        >
          <span aria-live="polite">{`All ${found.length.toLocaleString("en")}`}</span>
        </Check>
        {chosen.length > 0 && (
          <Button class="danger" onClick={() => deleteRows(chosen)}>
            {`Delete ${chosen.length.toLocaleString("en")}`}
          </Button>
        )}
      </div>
      <ul class="rows">
        {found.slice(0, shown).map((row) => (
          <Line key={row.id} row={row} isTicked={ticked.has(row.id)} />
        ))}
        {!found.length && <li class="muted">None.</li>}
      </ul>
      {found.length > shown && (
        <Button class="quiet" onClick={() => setShown(2 * shown)}>
          Show more
        </Button>
      )}
    </>
  );
}

export function ListingBox() {
  // A restore changes the list many times a second, and each listing reads the whole table.
  const { last, error } = useLoaded(() => call("host-list", {}), [useSettled(table.value.stored)]);
  return (
    <Box title="Duels and scenes">
      {last ? <Rows listing={last} /> : <p role="status">{error ? messageOf(error) : "One moment…"}</p>}
    </Box>
  );
}
