// For whoever started Passado: sharing, the backup, and every duel and scene that the table keeps.

import { keepHostKey } from "#client/keys.ts";
import { keysInLink } from "#client/links.ts";
import { loadTable, table } from "#client/table.ts";
import { call, follow, RefusedError, transport } from "#client/transport.ts";
import { Await, Box, Check, useLoaded, useTitle } from "#controls";
import { loadLists } from "#widgets/roster";
import { Sharing } from "#widgets/seating";
import { BackupBox } from "./backup-box.tsx";
import { ListingBox } from "./listing.tsx";

const NO_KEY =
  "Whoever started Passado sees all its duels and scenes here, and can open it to other devices. " +
  "If that is you, follow the host's link, which Passado prints when it starts.";

/** A subscription brings its own key, so this one is tried before it replaces the key that the browser has. */
function tryKey(key: string) {
  const trial = new AbortController();
  return new Promise((view, reject) => {
    const refused = (refusal: Refusal) => reject(new RefusedError(refusal));
    follow({ of: "table", id: "", key }, trial.signal, { view, refused });
  }).finally(() => trial.abort());
}

/** The host's link. The key leaves the address bar, and this browser's roster joins the table's. */
function TakeKey({ parts }: { parts: string[] }) {
  const loaded = useLoaded(async () => {
    const [[key], here] = [keysInLink(parts.slice(0, 1)), location.hash];
    await tryKey(key);
    keepHostKey(key);
    await loadTable();
    await loadLists();
    if (location.hash === here) location.replace("#/");
  });
  return <Await loaded={loaded}>{() => null}</Await>;
}

function Reach() {
  const { network, anyone } = table.value;
  async function allow(allowed: boolean) {
    await call("allow-anyone", { allowed });
    await loadTable();
  }
  return (
    <Box title="Who can reach it">
      <div class="stack">
        <Sharing />
        {!network?.public && network?.urls.map((url) => <p class="muted">{url}</p>)}
        {!transport.isSite && (
          <div class="entry">
            <Check value={anyone} onChange={allow}>
              Guests may start duels of their own
            </Check>
            <small>Anyone who can reach the table may then use up to half of it, until Passado stops.</small>
          </div>
        )}
      </div>
    </Box>
  );
}

function YourTable() {
  const { is_host } = table.value;
  useTitle("Your table");
  return (
    <div class="page">
      <h1>Your table</h1>
      {is_host ? <Reach /> : <p class="note">{NO_KEY}</p>}
      <BackupBox />
      {is_host && <ListingBox />}
    </div>
  );
}

export function HostScreen({ parts }: { parts: string[] }) {
  return parts.length ? <TakeKey parts={parts} /> : <YourTable />;
}
