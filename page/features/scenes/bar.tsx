// What a duel's screen shows of its scene: the way back, the way to another duel, and that the scene has ended.

import "./bar.css";
import { useLive } from "#client/live.ts";
import { useAnnouncement, useTask } from "#controls";
import { playTurnSound } from "#stage";
import { nextToWatch, useCallToDuel, useCallToWatch } from "./calling.ts";
import {
  duelAddress,
  type InScene,
  isCalledTo,
  playsIn,
  sceneKeys,
  seatsIn,
  unlock,
  waitingForMe,
} from "./keys.ts";

const ENDED = "The scene has ended.";

export function BackToScene({ sceneId, class: kind = "" }: { sceneId: string; class?: string }) {
  return (
    <a class={`button ${kind}`} href={sceneKeys(sceneId).address()}>
      Back to the scene
    </a>
  );
}

function Bar({ keys, scene, here }: InScene & { here: SceneDuelView }) {
  const wanting = here.live
    ? waitingForMe({ keys, scene })
    : scene.duels.filter((duel) => duel.live && playsIn(keys, duel));
  const others = wanting.filter((duel) => duel !== here);
  const label = ({ title }: SceneDuelView) =>
    here.live ? `Your move: ${title}` : `Your next duel: ${title}`;
  const news = others.map(label).join(". ");
  useAnnouncement(news);
  useTask(() => news && playTurnSound(), [news]);
  // One of this browser's fighters may be sent into the duel that it is looking at.
  useTask(() => isCalledTo(keys, here) && unlock(keys, here), [seatsIn(keys, here)]);
  const isFighting = here.live && playsIn(keys, here);
  const next = !isFighting && !others.length && nextToWatch({ keys, scene }, here);
  useCallToDuel({ keys, scene }, isFighting ? [] : scene.duels);
  useCallToWatch({ keys, scene }, here);
  useAnnouncement(scene.ended && ENDED);
  return (
    <nav class="scene-bar" aria-label="Scene">
      <a href={keys.address()}>
        ← <bdi>{scene.title}</bdi>
      </a>
      {others.map((duel) => (
        <a key={duel.id} class="button primary" href={duelAddress(keys, duel)}>
          {label(duel)}
        </a>
      ))}
      {next && (
        <a class="switch" href={duelAddress(keys, next)} aria-label={`Switch to ${next.title}`}>
          Switch
        </a>
      )}
      {scene.ended && (
        <a class="button primary" href={keys.address()}>
          {ENDED}
        </a>
      )}
    </nav>
  );
}

/** It is silent about a lost connection or a dead key, of which the duel's own screen tells. */
export function SceneBar({ sceneId, duelId }: { sceneId: string; duelId: string }) {
  const keys = sceneKeys(sceneId);
  const scene = useLive(keys).view;
  const here = scene?.duels.find(({ id }) => id === duelId);
  return scene && here ? <Bar keys={keys} scene={scene} here={here} /> : null;
}
