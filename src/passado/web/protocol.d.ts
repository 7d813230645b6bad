// Generated from the Python types by `make types`. Do not edit.
interface Call<Fields, Reply> { fields: Fields; reply: Reply }
interface Calls {
  "add-fighters": Call<{of?: "scene"; id: string; key: string; fighters: Json[]}, null>;
  "allow-hints": Call<{of?: "duel"; id: string; key: string; allowed: boolean}, null>;
  "catalogue": Call<{}, Catalogue>;
  "claim": Call<{of: "duel" | "scene"; id: string; invite: string}, Claimed>;
  "company": Call<{}, Company>;
  "delete": Call<{of: "duel" | "scene"; id: string; key: string}, null>;
  "end-scene": Call<{of?: "scene"; id: string; key: string}, null>;
  "hint": Call<{of?: "duel"; id: string; key: string; version: number}, HintGiven>;
  "invitation": Call<{of: "duel" | "scene"; id: string; invite: string}, Invitation>;
  "keys": Call<{of: "duel" | "scene"; id: string; key: string}, Keys>;
  "move": Call<{of?: "duel"; id: string; key: string; move: string; version: number}, null>;
  "network": Call<{}, Addresses>;
  "odds": Call<{setup: Json; moves: string[]; vary: string[]}, Sweep>;
  "open-duel": Call<{setup: Json; moves: string[]}, Keys>;
  "open-scene": Call<{rules: string; title?: string | null; options: Json; fighters: Json[]}, Keys>;
  "pair-off": Call<{of?: "scene"; id: string; key: string; duels: [number[], number[]][]; options: Json}, null>;
  "qr": Call<{text: string}, string>;
  "read-characters": Call<{name: string; data: string}, CharactersRead>;
  "read-duel-file": Call<{name: string; data: string}, Draft>;
  "record": Call<{of?: "duel"; id: string; key: string}, string>;
  "rematch": Call<{of?: "duel"; id: string; key: string}, string>;
  "replay": Call<{of?: "duel"; id: string; key: string; step: number}, Frame>;
  "reseat": Call<{of: "duel" | "scene"; id: string; key: string; seat: number; holder: "gm" | "guest" | "bot"; bot?: string}, Claimed | null>;
  "review": Call<{of?: "duel"; id: string; key: string}, Reviewed>;
  "rules-card": Call<{setup: Json}, RulesCard>;
  "scene": Call<{of?: "scene"; id: string; key: string}, SceneView>;
  "scene-story": Call<{of?: "scene"; id: string; key: string}, string>;
  "set-hurts": Call<{of?: "scene"; id: string; key: string; number: number; injuries: number; wounds_taken: number}, null>;
  "share": Call<{}, null>;
  "standing": Call<{of?: "duel"; id: string; key: string}, Standing>;
  "story": Call<{of?: "duel"; id: string; key: string}, string[]>;
  "undo": Call<{of?: "duel"; id: string; key: string; version: number}, null>;
  "write-character": Call<{character: Json}, CharacterFile>;
  "write-roster": Call<{characters: Json[]}, string>;
}
interface Follow { of: "duel" | "scene"; id: string; key: string; curtain?: boolean }
interface Account { name: string; mistakes: number; gifts: number; luck: number }
interface Addresses { urls: string[]; public: boolean; shared: boolean; can_share: boolean }
interface Axis { name: string; size: number }
interface Catalogue {
  games: GameEntry[];
  bots: Record<string, string>;
  examples: Draft[];
  default_bot: string;
  scene_game: string;
}
interface CharacterFile { character: Json; text: string }
interface CharactersRead { characters: Json[]; taken: string[] | null; left_out: string[] | null }
interface Choice {
  move: string;
  act: string;
  label: string;
  target: number | null;
  cards: string[];
  totals: number[];
  hint: string;
}
interface Claimed { seat: number; key: string }
interface ClashSide { seat: number; cards: string[]; total: number; sum: string }
interface ClashView {
  kind: string;
  line: string | null;
  attack: ClashSide;
  defence: ClashSide;
  outcome: string;
  hurt: number | null;
  verdict: string;
  sentence: string;
}
interface Company { cast: Json[]; schema: Json; most: number }
interface Draft { name: string; setup: Json; moves: string[] }
interface Frame {
  seat: number | null;
  round: number;
  over: boolean;
  winners: number[];
  next: number | null;
  initiative: number | null;
  prize: string;
  has_lines: boolean;
  prompt: string;
  hand: string[];
  offers: Offer[];
  table: LaidCards[];
  waiting: string[];
  version: number;
  rematch: string | null;
  part_of: string | null;
  rules: string;
  title: string;
  hints: boolean;
  fighters: SeatView[];
  story: Passage[];
  story_from: number;
  hands: string[][];
  steps: number;
}
interface GameEntry {
  name: string;
  title: string;
  pitch: string;
  cover: string[];
  swept: string;
  rulings: [string, string][];
  settable: string[];
  schema: Json;
}
interface HintGiven { move: string; text: string }
interface Invitation { title: string; name: string }
interface Keys { id: string; gm: string; watch: string; invites: Record<string, string> }
interface LaidCards {
  seat: number;
  kind: string;
  target: number | null;
  line: string | null;
  count: number;
  face_up: string[];
  face_down: string[];
  caption: string;
}
interface Look {
  figure: "plain" | "woman" | "man";
  hat: "none" | "plumed" | "tricorne" | "shako" | "top-hat" | "cap";
  coat: "doublet" | "frock-coat" | "hussar" | "cloak" | "shirt";
  hair: "short" | "long" | "bun" | "bald" | "moustache";
  blade: "rapier" | "sabre" | "cudgel";
  colour: "crimson" | "navy" | "forest" | "gold" | "violet" | "black" | "ivory" | "brown";
}
interface Mistake {
  move: number;
  round: number;
  seat: number;
  played: string;
  better: string;
  reason: string;
  cost: number;
}
interface Moment { move: number; round: number; chances: number[] }
interface Offer {
  act: string;
  target: number | null;
  parts: string[];
  leads: string[];
  choices: Choice[];
  pile: Pile | null;
}
interface ParticipantView {
  number: number;
  name: string;
  bot: string | null;
  open: boolean;
  condition: string;
  unconscious: boolean;
  fighting: boolean;
  character: Json | null;
  invite: string | null;
}
interface Passage {
  move: number;
  kind: string;
  text: string;
  seat: number | null;
  clash: ClashView | null;
  cue: string;
  target: number | null;
  ground: number | null;
  rulings: [string, string][];
}
interface Pile { move: string; label: string; cards: string[]; totals: Record<string, number> }
interface Place { label: string; note: string; suit: string | null }
interface Point {
  values: string[];
  teams: TeamOdds[];
  duels: number;
  mean_rounds: number;
  bots: string[];
  undecided: number;
}
interface Refusal {
  error: string;
  kind: "no-key" | "wrong-key" | "forbidden" | "not-found" | "stale" | "conflict" | "too-large" | "invalid" | "too-many" | "unavailable" | "not-saved";
}
interface Reviewed {
  teams: Team[];
  moments: Moment[];
  mistakes: Mistake[];
  accounts: Account[];
  title: string;
  notice: string | null;
}
interface RulesCard { rules: Record<string, string[]>; mat: Place[] }
interface SceneDuelView {
  id: string;
  title: string;
  participants: number[];
  outcome: string | null;
  live: Snapshot | null;
}
interface SceneView {
  role: number | "gm" | "watch";
  watch: string | null;
  title: string;
  rules: string;
  options: Json;
  ended: boolean;
  fighters: ParticipantView[];
  duels: SceneDuelView[];
  notices: string[];
}
interface SeatView {
  name: string;
  team: string | null;
  hand_size: number;
  full_hand: number;
  hits: number;
  out: string | null;
  conditions: string[];
  carries: Json;
  look: Look;
  allies: number[];
  reserve: boolean;
  skill: string;
  health: number | null;
  members: number;
  standing: number;
  wields: "blade" | "gun" | "fists";
  gun: boolean;
  down: boolean;
  held_by: number | null;
  seat: number;
  cards_held: number;
  bot: string | null;
  open: boolean;
}
interface Snapshot {
  seat: number | null;
  round: number;
  over: boolean;
  winners: number[];
  next: number | null;
  initiative: number | null;
  prize: string;
  has_lines: boolean;
  prompt: string;
  hand: string[];
  offers: Offer[];
  table: LaidCards[];
  waiting: string[];
  version: number;
  rematch: string | null;
  part_of: string | null;
  rules: string;
  title: string;
  hints: boolean;
  fighters: SeatView[];
  story: Passage[];
  story_from: number;
}
interface Standing { role: number | "gm" | "watch"; over: boolean; next: number | null; round: number }
interface Sweep { axes: Axis[]; points: Point[]; notes: string[] }
interface Team { seat: number; name: string }
interface TeamOdds { name: string; chance: number; interval: [number, number] }
