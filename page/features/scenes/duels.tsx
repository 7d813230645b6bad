// A scene's duels side by side, each with whom it is waiting for, and those that have been fought.

import "./duels.css";
import { Nameplate } from "#widgets/board";
import { awaited, duelAddress, type InScene, playsIn, type SceneKeys } from "./keys.ts";

function waitingFor(keys: SceneKeys, fighter: ParticipantView | null) {
  if (!fighter) return "Finished";
  if (keys.seats.includes(fighter.number)) return `Your move, as ${fighter.name}`;
  if (fighter.open) return `Waiting for ${fighter.name}, who has not joined yet`;
  return fighter.away ? `Waiting for ${fighter.name}, who is away` : `Waiting for ${fighter.name}`;
}

function RunningDuel({ keys, scene, duel, live }: InScene & { duel: SceneDuelView; live: Snapshot }) {
  const verb = playsIn(keys, duel) ? "Play" : scene.role === "gm" ? "Open" : "Watch";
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
          <b>{waitingFor(keys, awaited(scene, duel))}</b>
          <small>{`Round ${live.round}`}</small>
        </p>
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

export function RunningDuels({ keys, scene }: InScene) {
  const { duels, role, ended } = scene;
  if (!duels.some(({ live }) => live))
    return role === "gm" || ended ? null : (
      <p class="note">No duel is being fought. The game master will call the next.</p>
    );
  return (
    <div class="stack">
      <h2>Fighting now</h2>
      <div class="scene-duels">
        {duels.map(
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
