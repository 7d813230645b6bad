// Taking back the last import. What has been edited since stays, unless the user ticks it.

import { useState } from "preact/hooks";
import { alike } from "#client/schema.ts";
import { read, write } from "#client/storage.ts";
import { Button, Check, openSheet, toast } from "#controls";
import { entryNamed, replaced } from "./arrivals.ts";
import type { Brought } from "./bringing.ts";
import { LISTS } from "./lists.ts";

const ITEM = "last-import";

type Step = { list: string; before: Character | null; after: Character };
type Undoable = Step & { now: Character };

/** An import that changed nothing leaves the one before it to be undone. Whether it changed anything. */
export function rememberImport(brought: Brought[]) {
  const steps: Step[] = [];
  for (const { list, before, after } of brought) {
    const earlier = steps.find((step) => step.after === before); // Two files had the one name.
    if (earlier && after) earlier.after = after;
    else if (after && !alike(before, after)) steps.push({ list: list.name, before, after });
  }
  if (steps.length) write(ITEM, steps);
  return steps.length > 0;
}

/** Without those that have been renamed or removed since. */
function undoable(): Undoable[] {
  return (read(ITEM) ?? []).flatMap((step: Step) => {
    const now = LISTS.find(({ name }) => name === step.list)?.named(step.after.name);
    return now ? [{ ...step, now }] : [];
  });
}

function Choice({ steps, close }: { steps: Undoable[]; close: (chosen: Undoable[]) => void }) {
  const [ticked, setTicked] = useState(steps.map(({ now, after }) => alike(now, after)));
  const line = ({ before, after, now }: Undoable, n: number) => (
    <Check value={ticked[n]} onChange={(on) => setTicked(ticked.with(n, on))}>
      <span>
        {before ? "Put back the earlier " : "Remove "}
        <bdi>{now.name}</bdi>
        {!alike(now, after) && <b>, and lose the changes made since the import</b>}
      </span>
    </Check>
  );
  return (
    <>
      <div>{steps.map(line)}</div>
      <div class="buttons main-action">
        <Button class="primary" onClick={() => close(steps.filter((_, n) => ticked[n]))}>
          Undo these
        </Button>
      </div>
    </>
  );
}

async function undo() {
  const steps = undoable();
  const chosen = await openSheet<Undoable[]>("Undo the import", (close) => <Choice {...{ steps, close }} />);
  if (!chosen?.length) return false;
  const undone = (entries: Character[], { now, before }: Undoable) =>
    alike(entryNamed(entries, now.name), now) ? replaced(entries, now, before) : entries;
  for (const list of LISTS)
    await list.change((entries) => chosen.filter((step) => step.list === list.name).reduce(undone, entries));
  write(ITEM, null);
  return true;
}

export function UndoButton({ onUndone }: { onUndone?: () => void }) {
  async function onClick() {
    if (!(await undo())) return;
    onUndone?.();
    toast("The import is undone.");
  }
  return undoable().length > 0 && <Button onClick={onClick}>Undo the last import</Button>;
}
