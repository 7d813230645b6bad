// Stepping through a finished duel with every card shown, in the same beats as when it was fought.

import "./replay.css";
import { useMemo, useRef, useState } from "preact/hooks";
import { Keyring } from "#client/keys.ts";
import { call } from "#client/transport.ts";
import { Await, Button, Card, Input, useLoaded, useTask, useTitle, useWindowEvent } from "#controls";
import { Bar, RulesTool, Table, Tool, useBeats } from "#widgets/board";
import { Beside, useBeside } from "./beside.tsx";
import { Story } from "./story.tsx";

const PLAYING_PAUSE_MS = 700;
const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

type Keys = Keyring<"duel">;
type Step = { step: number; frame: Frame };
type Stepping = { wanted: number; goTo: (step: number) => void };

async function load(keys: Keys, step: number): Promise<Step> {
  const frame = await call("replay", { ...keys.access(), step });
  // Who is at the table now is no part of what happened then.
  const fighters = frame.fighters.map((fighter) => ({ ...fighter, away: false, open: false }));
  return { step, frame: { ...frame, fighters } };
}

function OpenHands({ fighters, hands }: Frame) {
  return (
    <div class="open-hands" role="group" aria-label="Every hand" tabindex={0}>
      {fighters
        .filter(({ reserve }) => !reserve)
        .map(({ seat, name }) => (
          <figure class="open-hand">
            <figcaption>
              <bdi>{name}</bdi>
            </figcaption>
            <div>
              {hands[seat - 1].map((card) => (
                <Card card={card} />
              ))}
            </div>
          </figure>
        ))}
    </div>
  );
}

/** It `isStill` once the step that is wanted has been acted to its end. */
function Stepper({ wanted, goTo, steps, isStill }: Stepping & { steps: number; isStill: boolean }) {
  const [isPlaying, setPlaying] = useState(false);
  const move = (by: number) => goTo(Math.max(0, Math.min(wanted + by, steps)));
  useWindowEvent(
    "keydown",
    ({ key, target }) => ARROWS[key] && !(target instanceof HTMLInputElement) && move(ARROWS[key]),
  );
  useTask(
    (changed) => {
      if (wanted === steps) setPlaying(false);
      const timer = isPlaying && isStill ? setTimeout(move, PLAYING_PAUSE_MS, 1) : 0;
      changed.addEventListener("abort", () => clearTimeout(timer));
    },
    [isPlaying, isStill, wanted],
  );
  function toggle() {
    if (!isPlaying) move(wanted === steps ? -steps : 1);
    setPlaying(!isPlaying);
  }
  return (
    <div class="stepper">
      <Button aria-label="Back one move" data-repeats onClick={() => move(-1)}>
        ←
      </Button>
      <Button onClick={toggle}>{isPlaying ? "Pause" : "Play"}</Button>
      <Input
        type="range"
        max={steps}
        aria-label="Step"
        value={`${wanted}`}
        onChange={(to) => goTo(Number(to))}
      />
      <Button class="choice" data-repeats onClick={() => move(1)}>
        Next →
      </Button>
    </div>
  );
}

function Replay({ keys, step, frame, ...stepping }: Step & Stepping & { keys: Keys }) {
  const [beats, room, before] = [useBeats(frame), useBeside(), useRef(step)];
  const isStill = beats.settled.value === frame;
  useTitle(frame.title);
  useTask(() => {
    if (step > before.current + 1) beats.catchUp();
    before.current = step;
  }, [step]);
  const deed = frame.story.findLast(({ move, clash }) => move === step && !clash)?.text ?? frame.prompt;
  const bar = (
    <Bar title={frame.title} progress={`Step ${step} of ${frame.steps}`}>
      <Tool name="Back" aria-label="Back to the table" onClick={() => location.assign(keys.address())} />
      <RulesTool load={() => call("rules", keys.access())} />
      <Tool name="Story" onClick={room.reveal} />
    </Bar>
  );
  const beside = (
    <Beside room={room} title="Story">
      <div class="panel story-panel">
        <Story beats={beats} story={frame.story} />
      </div>
    </Beside>
  );
  const prompt = frame.over ? (isStill ? frame.prompt : "") : deed;
  return (
    <Table beats={beats} snapshot={frame} bar={bar} beside={beside} prompt={prompt}>
      <OpenHands {...frame} />
      <Stepper {...stepping} steps={frame.steps} isStill={isStill && step === stepping.wanted} />
    </Table>
  );
}

/** It asks for one step at a time, however fast the slider is dragged. */
function Steps({ keys, first }: { keys: Keys; first: number }) {
  const [wanted, goTo] = useState(first);
  const [asked, setAsked] = useState(first);
  const loaded = useLoaded(() => load(keys, asked), [asked]);
  useTask(() => {
    if (!loaded.value) return;
    if (wanted === asked) history.replaceState(history.state, "", `${keys.address("replay")}/${asked}`);
    setAsked(wanted);
  }, [wanted, loaded.value?.step]);
  return (
    <Await loaded={loaded}>{(step) => <Replay keys={keys} {...step} wanted={wanted} goTo={goTo} />}</Await>
  );
}

export function ReplayScreen({ parts: [id, ...rest] }: { parts: string[] }) {
  const keys = useMemo(() => new Keyring("duel", id, rest.includes("watch")), []);
  const step = Math.max(0, Number.parseInt(rest.at(-1) ?? "", 10) || 0);
  const start = useLoaded(() => load(keys, 0));
  return (
    <Await loaded={start}>{({ frame }) => <Steps keys={keys} first={Math.min(step, frame.steps)} />}</Await>
  );
}
