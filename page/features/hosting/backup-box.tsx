import { useState } from "preact/hooks";
import { table } from "#client/table.ts";
import { Box, Button, FileButton, messageOf } from "#controls";
import { backUp } from "./backup.ts";
import { restore, restoreLists, take } from "./restoring.ts";

/** The sentences of the latest report, and what a restore has left to the user. */
type State = Partial<Omit<Awaited<ReturnType<typeof restore>>, "report">> & { report?: unknown[] };

function Offer({ differing: { title, progress }, onTake }: { differing: Differing; onTake: () => unknown }) {
  const isFurther = progress === "further";
  const warning = `What was played here in “${title}” since the two parted will be lost. Go on?`;
  return (
    <li>
      <div>
        <b>
          <bdi>{title}</bdi>
        </b>
        <p class="muted">
          {isFurther ? "It is further on in the backup." : "It went another way here than in the backup."}
        </p>
      </div>
      <div class="buttons">
        <Button
          class={isFurther ? undefined : "danger"}
          aria-label={`Take the backup's: ${title}`}
          onClick={() => (isFurther || confirm(warning)) && onTake()}
        >
          Take the backup's
        </Button>
      </div>
    </li>
  );
}

export function BackupBox() {
  const [{ report = [], backup, others, differing = [] }, setState] = useState<State>({});
  const { is_host } = table.value;

  async function run(working: string, work: () => Promise<State>) {
    setState({ report: [working] });
    setState(await work().catch((error) => ({ report: [messageOf(error)] })));
  }

  async function takeOne(chosen: Differing) {
    const now = backup && (await take(backup, chosen));
    const news = now
      ? `“${chosen.title}” has just been played on here, so it was not replaced.`
      : `“${chosen.title}” has all that is in the backup.`;
    const updated = (each: Differing) => (each === chosen ? (now ?? []) : each);
    setState((state) => ({ ...state, report: [news], differing: state.differing?.flatMap(updated) }));
  }

  async function takeOthers() {
    const news = await restoreLists(others ?? {});
    setState((state) => ({
      ...state,
      report: news,
      others: undefined,
    }));
  }

  return (
    <Box title="Backup">
      <p>
        {is_host
          ? "One file with every duel and scene, your roster, your keys and your progress."
          : "One file with your roster, your keys and your progress."}{" "}
        Restoring replaces nothing unasked.
      </p>
      <div class="stack">
        <div class="buttons">
          <Button id="back-up" onClick={() => run("Saving…", async () => ({ report: await backUp() }))}>
            {is_host ? "Back up everything" : "Back up this browser"}
          </Button>
          <FileButton id="restore" onOpen={([file]) => run("Restoring…", () => restore(file))}>
            Restore
          </FileButton>
        </div>
        <p role="status">{report.filter(Boolean).join(" ") || null}</p>
        {differing.length > 0 && (
          <ul class="rows">
            {differing.map((each) => (
              <Offer key={each.id} differing={each} onTake={() => takeOne(each)} />
            ))}
          </ul>
        )}
        {others && (
          <div class="note">
            <p>The browser that made this backup had a different copy of the roster, which may be older.</p>
            <Button onClick={takeOthers}>Restore that copy too</Button>
          </div>
        )}
      </div>
    </Box>
  );
}
