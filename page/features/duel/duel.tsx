// A duel in play, for players, the game master and spectators alike.

import "./duel.css";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Keyring } from "#client/keys.ts";
import { closeSheets, Failure, useTask, useTitle } from "#controls";
import { useWakeLock } from "#controls/awake.ts";
import { useDailyResult } from "#features/challenges";
import { foeRemark, useLadderResult, useStudyLater, VerdictSheet } from "#features/learning";
import { SceneBar } from "#features/scenes";
import { playTurnSound } from "#stage";
import { Bar, type Beats, Table, useBeats, usePicking } from "#widgets/board";
import { useActions } from "./actions.ts";
import { TakeBack } from "./cardboard.tsx";
import { type Curtain, useCurtained } from "./curtain.ts";
import { useEdge } from "./edge.tsx";
import { freshHit, HitSheet, RuleOnHit } from "./hit.tsx";
import { OnHold } from "./hold.tsx";
import { Panels, usePanels } from "./panels.tsx";
import { Tools } from "./tools.tsx";

/** A ladder's foe speaks once the board has caught up. */
function useRemarks(keys: Keyring<"duel">, beats: Beats, snapshot: Snapshot) {
  const before = useRef<Snapshot>(undefined);
  const caughtUp = beats.settled.value === snapshot && snapshot;
  useLayoutEffect(() => {
    if (!caughtUp) return;
    const words = foeRemark(keys, before.current, caughtUp);
    before.current = caughtUp;
    if (words) beats.remark(2, words);
  }, [caughtUp]);
}

function Duel({ keys, snapshot, curtain }: { keys: Keyring<"duel">; snapshot: Snapshot; curtain: Curtain }) {
  const [beats, picking, actions] = [useBeats(snapshot), usePicking(snapshot), useActions(keys, snapshot)];
  const [ruledOn, setRuledOn] = useState<Passage | null>(null);
  const { title, next, over, part_of, round, on_hold } = snapshot;
  // Nothing may give the ending away while the last blow is still to be seen.
  const known = over && !beats.settled.value.over ? beats.settled.value : snapshot;
  const at = { keys, actions, snapshot: known };
  const tabs = usePanels(at);
  const edge = useEdge({ ...at, snapshot }, known.over, picking, curtain);
  const isMyMove = !on_hold && keys.seats.some((seat) => seat === next);
  useTitle(isMyMove && "● Your move", title);
  useTask(() => isMyMove && playTurnSound(), [isMyMove]);
  useTask(() => keys.remember({ title }), [title]);
  useWakeLock(!over);
  useLadderResult(keys, snapshot);
  useStudyLater({ keys, snapshot });
  useDailyResult(keys, snapshot);
  const { retry } = beats.settled.value;
  useRemarks(keys, beats, snapshot);

  const hit = keys.stored.gm && tabs.hasTabs && !over ? freshHit(beats.plates.value) : null;
  const ruling = hit && { hit, button: <RuleOnHit onClick={() => setRuledOn(hit)} /> };
  const bar = (
    <Bar
      title={title}
      progress={known.over ? "Finished" : `Round ${round}`}
      first={part_of && <SceneBar sceneId={part_of} duelId={keys.id} />}
    >
      <Tools {...at} tabs={tabs} picking={picking} curtain={curtain} />
    </Bar>
  );
  return (
    <>
      <Table
        class={keys.seats.length ? "" : "seatless"}
        {...{ beats, snapshot, picking, bar, ...edge }}
        onStage={[
          <TakeBack {...at} snapshot={snapshot} />,
          ruling?.button,
          on_hold && <OnHold keys={keys} />,
        ]}
        beside={<Panels {...at} tabs={tabs} beats={beats} story={snapshot.story} ruling={ruling} />}
      />
      {retry && <VerdictSheet keys={keys} retry={retry} />}
      {ruledOn && <HitSheet {...at} hit={ruledOn} onClose={() => setRuledOn(null)} />}
    </>
  );
}

export function DuelScreen({ parts: [id, as] }: { parts: string[] }) {
  const keys = useMemo(() => new Keyring("duel", id, as === "watch"), []);
  const { snapshot, curtain, lost, shutOut } = useCurtained(keys);
  useTask(() => shutOut && closeSheets(), [shutOut]);
  if (shutOut) return <Failure error={shutOut} heading={snapshot && "You are no longer at this table"} />;
  return (
    <>
      <p class="connection" role="status">
        {lost && `${lost} Trying again…`}
      </p>
      {snapshot ? (
        <Duel keys={keys} snapshot={snapshot} curtain={curtain} />
      ) : (
        <div class="duel">
          <Bar progress="Joining…" />
          <div class="board" />
        </div>
      )}
    </>
  );
}
