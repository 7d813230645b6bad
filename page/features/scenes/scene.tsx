// A scene, for the game master, the players and the spectators alike.

import "./scene.css";
import { useRef } from "preact/hooks";
import { useLive } from "#client/live.ts";
import { guestUrls } from "#client/table.ts";
import { call, transport } from "#client/transport.ts";
import {
  Await,
  announce,
  Button,
  copy,
  Failure,
  useAnnouncement,
  useLoaded,
  useTask,
  useTitle,
} from "#controls";
import { playTurnSound } from "#stage";
import { DeleteButton, FoldedLink, LinkBox, RulesCardButton, ShareOffer } from "#widgets/seating";
import { useCallToDuel, useCallToWatch } from "./calling.ts";
import { History, RunningDuels } from "./duels.tsx";
import { Fighters } from "./fighters.tsx";
import { useSceneRules } from "./house-rules.ts";
import { type InScene, type SceneKeys, sceneKeys, unlock, waitingForMe } from "./keys.ts";
import { BringSomeoneOn } from "./latecomer.tsx";
import { NextWeek } from "./next-week.tsx";
import { SwordsAreDrawn } from "./swords.tsx";

/** Tells the tab's title, the speaker and a screen reader. */
function useNews({ keys, scene }: InScene) {
  const { title, duels, notices } = scene;
  const myMove = waitingForMe({ keys, scene }).length > 0;
  const fought = duels.filter(({ outcome }) => outcome);
  const told = useRef(fought);
  useTitle(myMove && "● Your move", title);
  useTask(() => {
    for (const { id, outcome } of fought)
      if (outcome && !told.current.some((it) => it.id === id)) announce(outcome);
    told.current = fought;
  }, [fought.length]);
  useTask(() => notices.slice(-1).map(announce), [notices]);
  useAnnouncement(scene.ended && "The scene has ended.");
  useAnnouncement(duels.some(({ live }) => live?.on_hold) && "On hold.");
  useAnnouncement(myMove && "Your move.");
  useTask(() => myMove && playTurnSound(), [myMove]);
}

function GmTools({ keys, scene: { watch, ended } }: InScene) {
  async function end() {
    if (!confirm("End the scene? Any duel that is still being fought ends with no winner.")) return;
    await call("end-scene", keys.access());
    scrollTo(0, 0);
  }
  return (
    <div class="stack region">
      {guestUrls().length > 0 && <h2>Spectators</h2>}
      <LinkBox route={`scene-key/${keys.id}/${watch}`} label="Link for spectators" />
      <FoldedLink
        route={`scene-key/${keys.id}/${keys.stored.gm}`}
        label="Be game master on another device"
        warning="Whoever has this link rules the scene."
      />
      <div class="buttons">
        {!ended && <Button onClick={end}>End the scene</Button>}
        <DeleteButton keys={keys} />
      </div>
    </div>
  );
}

function Scene({ lost, ...at }: InScene & { lost?: string }) {
  const { keys, scene } = at;
  const { title, ended, duels, card } = scene;
  const [isGm, rules] = [scene.role === "gm", useSceneRules(at)];
  const directs = isGm && !ended;
  useTask(() => keys.remember({ title }));
  useNews(at);
  useCallToDuel(at, duels);
  useCallToWatch(at);
  // At first the links must be given out, so those come before the fight.
  const swords = directs && <SwordsAreDrawn {...at} rules={rules} />;
  return (
    <div class="page scene">
      <div class="title-bar">
        <h1>
          <bdi>{title}</bdi>
          {ended && <small>Ended</small>}
        </h1>
        <div class="buttons">
          {/* The card's own screen would make a guest of the static site download Python. */}
          {(isGm || !transport.isSite) && <RulesCardButton setup={{ ...card, options: rules.options }} />}
          {duels.length > 0 && (
            <Button onClick={() => copy(call("scene-story", keys.access()))}>Copy the story</Button>
          )}
        </div>
      </div>
      <Connection lost={lost} />
      {directs && <ShareOffer />}
      {isGm && ended && <NextWeek {...at} />}
      <RunningDuels {...at} />
      {duels.length > 0 && swords}
      <div class="title-bar">
        <h2>The fighters</h2>
        {directs && <BringSomeoneOn {...at} />}
      </div>
      <Fighters {...at} />
      {duels.length === 0 && swords}
      <History {...at} />
      {isGm && <GmTools {...at} />}
    </div>
  );
}

function Connection({ lost }: { lost?: string }) {
  return (
    <p class="connection" role="status">
      {lost && `${lost} Trying again…`}
    </p>
  );
}

function LiveScene({ keys }: { keys: SceneKeys }) {
  const { view, lost, shutOut } = useLive(keys);
  if (shutOut) return <Failure error={shutOut} />;
  if (view) return <Scene keys={keys} scene={view} lost={lost} />;
  return (
    <div class="page scene">
      <h1>Joining…</h1>
      <Connection lost={lost} />
    </div>
  );
}

function EnteringDuel({ keys, duelId }: { keys: SceneKeys; duelId: string }) {
  const found = useLoaded(async () => {
    const duel = (await call("scene", keys.access())).duels.find(({ id }) => id === duelId);
    if (!duel) throw new Error("This scene has no such duel.");
    return unlock(keys, duel).address();
  });
  useTask(() => found.value && location.replace(found.value), [found.value]);
  return <Await loaded={found}>{() => null}</Await>;
}

export function SceneScreen({ parts: [id = "", duelId] }: { parts: string[] }) {
  const keys = sceneKeys(id);
  return duelId && duelId !== "watch" ? (
    <EnteringDuel keys={keys} duelId={duelId} />
  ) : (
    <LiveScene keys={keys} />
  );
}
