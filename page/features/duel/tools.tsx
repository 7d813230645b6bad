// The tools in a live duel's bar, and the menu of what is wanted too seldom to stand there.

import { useState } from "preact/hooks";
import { table } from "#client/table.ts";
import { call } from "#client/transport.ts";
import { Button, Check, Sheet } from "#controls";
import { isMuted, toggleSound } from "#stage";
import { type Picking, RulesTool, Tool } from "#widgets/board";
import type { AtDuel } from "./actions.ts";
import { holdsRealCards } from "./cardboard.tsx";
import { type Curtain, isShared } from "./curtain.ts";
import { downloadRecord, isToShare } from "./ending.tsx";
import { setHold } from "./hold.tsx";
import { hasVacancy, type PanelState } from "./panels.tsx";

const canHold = ({ keys, snapshot }: Omit<AtDuel, "actions">) =>
  keys.stored.gm && !snapshot.over && !snapshot.on_hold;

function Menu({ keys, snapshot, actions, tabs, close }: AtDuel & { tabs: PanelState; close: () => void }) {
  const { seat, over, fighters, title } = snapshot;
  const me = seat && !over ? fighters[seat - 1] : null;
  const closing = (action: () => unknown) => () => {
    close();
    return action();
  };
  const giveUp = () => confirm(`Yield as ${me?.name}, and lose the duel?`) && actions.play(`p${seat} yields`);
  return (
    <Sheet title={title} class="narrow" onClose={close}>
      <div class="menu">
        {tabs.panels.slice(1).map((name) => (
          <Button onClick={closing(() => tabs.open(name))}>{name}</Button>
        ))}
        {canHold({ keys, snapshot }) && <Button onClick={closing(() => setHold(keys, true))}>Hold</Button>}
        {isToShare({ keys, snapshot }) && (
          <Button onClick={closing(() => downloadRecord({ keys, snapshot }))}>Download</Button>
        )}
        <Button class="quiet" onClick={toggleSound}>
          {isMuted() ? "Sound off" : "Sound on"}
        </Button>
        {isShared(keys) && keys.seats.some((held) => !holdsRealCards(snapshot, held)) && (
          <Check value={keys.stored.curtain} onChange={(curtain) => keys.remember({ curtain })}>
            Curtain
          </Check>
        )}
        {table.value.may_open && (
          <a class="button" href="#/new">
            New duel
          </a>
        )}
        {me && !me.out && !me.reserve && (
          <Button class="danger" onClick={closing(giveUp)}>
            Yield
          </Button>
        )}
      </div>
    </Sheet>
  );
}

export function Tools({
  picking,
  curtain,
  ...at
}: AtDuel & { tabs: PanelState; picking: Picking; curtain: Curtain }) {
  const [showsMenu, setShowsMenu] = useState(false);
  const { keys, actions, tabs, snapshot } = at;
  const { seat, over, hints, offers } = snapshot;
  const invites = hasVacancy(at);
  const hides =
    !over && Boolean(seat) && keys.seats.length > 1 && keys.stored.curtain && !holdsRealCards(snapshot, seat);
  // A phone's bar has no room for all three.
  const advises = !over && Boolean(seat) && hints && !(invites && hides);
  const hasChoice = offers.length > 1 || offers.some(({ choices, pile }) => pile || choices.length > 1);
  return (
    <>
      {invites && <Tool name="Invite" class="tool primary" onClick={() => tabs.open("Seats")} />}
      {canHold(at) && !keys.seats.length && <Tool name="Hold" onClick={() => setHold(keys, true)} />}
      {hides && <Tool name="Hide" onClick={curtain.lower} />}
      {advises && (
        <Tool name="Hint" disabled={!hasChoice} onClick={async () => picking.advise(await actions.hint())} />
      )}
      <RulesTool load={() => call("rules", keys.access())} />
      <Tool name="Story" onClick={() => tabs.open("Story")} />
      <Tool name="Menu" onClick={() => setShowsMenu(true)} />
      {showsMenu && <Menu {...at} close={() => setShowsMenu(false)} />}
    </>
  );
}
