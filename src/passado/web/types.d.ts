// What the server sends. `Snapshot` is made in table/snapshot.py.

type Rules = "feint" | "falkenstein";

interface Fighter {
  seat: number;
  name: string;
  team: string | null;
  skill: string;
  hand_size: number;
  full_hand: number;
  cards_held: number;
  hits: number;
  out: string | null;
  health: number | null;
  members: number;
  conditions: string[];
  bot: string | null;
  open: boolean;
}

interface Choice {
  move: string;
  act: string;
  label: string;
  target: number | null;
  cards: string[];
  totals: number[];
  hint: string;
}

interface Laid {
  seat: number;
  kind: string;
  target: number | null;
  line: string | null;
  count: number;
  face_up: string[];
  face_down: string[];
}

interface Side {
  seat: number;
  cards: string[];
  total: number;
}

interface Clash {
  kind: string;
  attack: Side;
  defence: Side;
  line: string | null;
  outcome: string;
}

interface Passage {
  move: number;
  kind: string;
  text: string;
  seat: number | null;
  clash: Clash | null;
}

interface Snapshot {
  version: number;
  rules: Rules;
  title: string;
  has_lines: boolean;
  hints: boolean;
  round: number;
  over: boolean;
  winners: number[];
  next: number | null;
  initiative: number | null;
  seat: number | null;
  prompt: string;
  hand: string[];
  hands?: string[][];
  fighters: Fighter[];
  choices: Choice[];
  table: Laid[];
  waiting: string[];
  story: Passage[];
  story_from: number;
  rematch: string | null;
  part_of: string | null;
}

interface Keys {
  title: string;
  opened: number;
  gm?: string;
  watch?: string;
  seats: Record<string, string>;
}

// biome-ignore lint/suspicious/noExplicitAny: set-ups and their schemas have the shape that the server gives them
type Json = any;

interface Catalogue {
  schemas: Record<Rules, Json>;
  bots: { name: string; description: string }[];
  examples: { name: string; setup: Json; moves: string[] }[];
}

type Child = Node | string | number | false | null | undefined | Child[];

/** Makes a screen from the parts of its address. The signal fires when the user leaves it. */
type ScreenMaker = (parts: string[], leaving: AbortSignal) => Promise<HTMLElement>;
