// A scene's duels side by side, each with whom it is waiting for, and those that have been fought.

import "./duels.css";
import { call } from "#client/transport.ts";
import { Button } from "#controls";
import { Nameplate } from "#widgets/board";
import { duelAddress, type InScene, isMyMove, playsIn, type SceneKeys } from "./keys.ts";

function waitingFor(keys: SceneKeys, duel: SceneDuelView, { next, fighters, on_hold }: Snapshot) {
  const fighter = next && fighters[next - 1];
  if (on_hold) return "On hold";
  if (!fighter) return "Finished";
  if (isMyMove(keys, duel)) return `Your move, as ${fighter.name}`;
  if (fighter.open) return `Waiting for ${fighter.name}, who has not joined yet`;
  return fighter.away ? `Waiting for ${fighter.name}, who is away` : `Waiting for ${fighter.name}`;
}

function RunningDuel({ keys, scene, duel, live }: InScene & { duel: SceneDuelView; live: Snapshot }) {
  const verb = playsIn(keys, duel) ? "Play" : scene.role === "gm" ? "Open" : "Watch";
  const pace = live.on_hold ? "Resume" : "Hold";
  const hold = () => call("hold", { of: "duel", id: duel.id, key: keys.best, on_hold: !live.on_hold });
  return (
    <section class="board scene-duel" aria-label={duel.title}>
      <h3>
        <bdi>{duel.title}</bdi>
      </h3>
      <div class="nameplates">
        {live.fighters.map((fighter) => (
          <Nameplate key={fighter.seat} fighter={fighter} snapshot={live} />
        ))}
      </div>
      <ol class="latest">
        {live.story.map(({ text }) => (
          <li>{text}</li>
        ))}
      </ol>
      <div class="due">
        <p>
          <b>{waitingFor(keys, duel, live)}</b>
          <small>{`Round ${live.round}`}</small>
        </p>
        {scene.role === "gm" && (
          <Button aria-label={`${pace}: ${duel.title}`} onClick={hold}>
            {pace}
          </Button>
        )}
        <a
          id={`duel-${duel.id}`}
          class="button choice"
          href={duelAddress(keys, duel)}
          aria-label={`${verb}: ${duel.title}`}
        >
          {verb}
        </a>
      </div>
    </section>
  );
}

function HoldAll({ keys, scene }: InScene) {
  const on_hold = scene.duels.some(({ live }) => live && !live.on_hold);
  return (
    <Button onClick={() => call("hold", { ...keys.access(), on_hold })}>
      {on_hold ? "Hold all" : "Resume all"}
    </Button>
  );
}

export function RunningDuels({ keys, scene }: InScene) {
  const { duels, role, ended } = scene;
  if (!duels.some(({ live }) => live))
    return role === "gm" ? null : (
      <p class="note">
        {ended ? "The scene has ended." : "No duel is being fought. The game master will call the next."}
      </p>
    );
  const isOwn = (duel: SceneDuelView) => Number(role !== "gm" && playsIn(keys, duel));
  const ownFirst = duels.toSorted((one, other) => isOwn(other) - isOwn(one));
  return (
    <div class="stack">
      <div class="title-bar">
        <h2>Fighting now</h2>
        {role === "gm" && <HoldAll keys={keys} scene={scene} />}
      </div>
      <div class="scene-duels">
        {ownFirst.map(
          (duel) =>
            duel.live && <RunningDuel key={duel.id} keys={keys} scene={scene} duel={duel} live={duel.live} />,
        )}
      </div>
    </div>
  );
}

export function History({ keys, scene: { duels, notices } }: InScene) {
  const fought = duels.filter(({ outcome }) => outcome);
  return (
    <div class="stack region">
      {fought.length > 0 && (
        <>
          <h2>Fought</h2>
          <ul class="duels">
            {fought.map((duel) => (
              <li key={duel.id}>
                <a href={duelAddress(keys, duel)}>
                  <span>
                    <bdi>{duel.title}</bdi>
                    <small>{duel.outcome}</small>
                  </span>
                </a>
              </li>
            ))}
          </ul>
        </>
      )}
      {notices.length > 0 && (
        <>
          <h2>Announced</h2>
          <ul class="muted">
            {notices.map((text) => (
              <li>{text}</li>
            ))}
          </ul>
        </>
      )}
    </div>
  );
}
