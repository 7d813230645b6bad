// The frame around every screen.

import "#controls"; // First, so that every other style can override theirs.
import "./app.css";
import { type ComponentChildren, render } from "preact";
import { useErrorBoundary, useRef, useState } from "preact/hooks";
import { loadCatalogue } from "#client/catalogue.ts";
import { migrateStorage } from "#client/migrations.ts";
import { movesUnkept, storageFailed } from "#client/storage.ts";
import { followTable, loadTable, table } from "#client/table.ts";
import { setTransport, type Transport } from "#client/transport.ts";
import {
  Await,
  Button,
  closeSheets,
  Failure,
  guardAgainstDoubleTaps,
  Layer,
  Logo,
  Message,
  OpenedSheets,
  useLoaded,
  useTask,
  useWindowEvent,
} from "#controls";
import { acceptDrops } from "#features/roster";
import { AskForALink } from "#widgets/seating";
import { FOR_THE_HOST, SCREENS } from "./routes.ts";

const NOT_KEPT =
  "This browser's storage is blocked or full. You can play on, but once this tab is closed " +
  "it will forget your seats, your roster and your settings.";
const MOVES_NOT_KEPT =
  "This browser's storage is blocked or full. You can play on, but new moves, characters and progress " +
  "are lost when this tab is closed or reloaded, unless you save a backup.";

function Header() {
  return (
    <header class="site-header">
      <a class="brand" href="#/">
        <Logo />
        Passado
      </a>
      {table.value?.may_open && (
        <nav aria-label="Main">
          <a href="#/lab">Odds</a>
          <a href="#/new">New duel</a>
        </nav>
      )}
    </header>
  );
}

function StorageNote() {
  const [dismissed, setDismissed] = useState("");
  const text = movesUnkept.value ? MOVES_NOT_KEPT : storageFailed.value && NOT_KEPT;
  if (!text || text === dismissed) return null;
  return (
    <aside class="note not-kept" aria-label="Storage">
      <p role="alert">{text}</p>
      <Button onClick={() => setDismissed(text)}>OK</Button>
    </aside>
  );
}

/** A screen may throw, as for a game that does not exist. */
function Screen() {
  const [[name = "", ...parts]] = useState(() => location.hash.split("/").slice(1));
  const [error] = useErrorBoundary();
  if (error || !Object.hasOwn(SCREENS, name)) return <Failure error={error ?? "There is no such page."} />;
  if (FOR_THE_HOST.includes(name) && !table.value.may_open)
    return (
      <Message heading="En garde.">
        <AskForALink />
      </Message>
    );
  const Chosen = SCREENS[name];
  return <Chosen parts={parts} />;
}

function Main() {
  const [visit, setVisit] = useState(0);
  const main = useRef<HTMLElement>(null);
  const basics = useLoaded(() => Promise.all([loadCatalogue(), loadTable()]));
  useWindowEvent("hashchange", () => {
    closeSheets();
    if (basics.error) basics.retry();
    setVisit((count) => count + 1);
  });
  useTask(() => {
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [visit]);
  return (
    <main ref={main} tabindex={-1}>
      <Await loaded={basics}>{() => <Screen key={visit} />}</Await>
    </main>
  );
}

/** `status` stands above every screen. */
export function start(transport: Transport, status?: ComponentChildren) {
  setTransport(transport);
  migrateStorage();
  guardAgainstDoubleTaps();
  acceptDrops();
  followTable();
  const page = [<Header />, status, <Main />, <Layer />, <StorageNote />, <OpenedSheets />];
  render(page, document.body);
}
