// Generated from the Python types by `make types`. Do not edit.
interface Call<Fields, Reply> { fields: Fields; reply: Reply }
interface Calls {
  "add-fighters": Call<{once?: string; of?: "scene"; id: string; key: string; fighters: Json[]; sheets?: (Json | null)[]}, null>;
  "allow-hints": Call<{once?: string; of?: "duel"; id: string; key: string; allowed: boolean}, null>;
  "back-up": Call<{once?: string; host: string; duels: string[]; scenes: string[]}, Part>;
  "bring": Call<{once?: string; of?: "duel"; id: string; key: string; version: number; fighter: Json; beside: number | null; holder: "gm" | "guest" | "bot"; bot?: string; sheet?: Json | null}, Brought>;
  "catalogue": Call<{once?: string}, Catalogue>;
  "check-house-rules": Call<{once?: string; house_rules: Json}, Json>;
  "claim": Call<{once?: string; of: "duel" | "scene"; id: string; invite: string}, Claimed>;
  "company": Call<{once?: string}, Company>;
  "delete": Call<{once?: string; of: "duel" | "scene"; id: string; key: string}, null>;
  "end-scene": Call<{once?: string; of?: "scene"; id: string; key: string}, null>;
  "go-online": Call<{once?: string; host: string}, null>;
  "hint": Call<{once?: string; of?: "duel"; id: string; key: string; version: number}, HintGiven>;
  "host-delete": Call<{once?: string; host: string; duels: string[]; scenes: string[]}, number>;
  "host-list": Call<{once?: string; host: string}, Listing>;
  "invitation": Call<{once?: string; of: "duel" | "scene"; id: string; invite: string}, Invitation>;
  "keep": Call<{once?: string; host: string; name: string; value: Json[] | Json | null; revision: number}, number>;
  "keys": Call<{once?: string; of: "duel" | "scene"; id: string; key: string}, Keys>;
  "ladders": Call<{once?: string}, Record<string, Ladder>>;
  "lesson": Call<{once?: string; rules: string; step?: number; move?: string | null}, LessonStep>;
  "looks": Call<{once?: string; fighters: [string, Json, number][]}, Look[]>;
  "move": Call<{once?: string; of?: "duel"; id: string; key: string; move: string; version: number}, null>;
  "network": Call<{once?: string; host?: string}, Addresses>;
  "odds": Call<{setup: Json; moves?: string[]; vary?: string[]; verdict?: boolean; solve?: boolean; once?: string; host?: string}, Findings>;
  "open-duel": Call<{once?: string; setup: Json; moves: string[]}, Keys>;
  "open-scene": Call<{once?: string; rules: string; title?: string | null; options: Json; fighters: Json[]; sheets?: (Json | null)[]}, Keys>;
  "pair-off": Call<{once?: string; of?: "scene"; id: string; key: string; duels: [number[], number[]][]; options: Json}, null>;
  "qr": Call<{once?: string; text: string}, string>;
  "read-characters": Call<{once?: string; name: string; data: string}, CharactersRead>;
  "read-duel-file": Call<{once?: string; name: string; data: string}, Draft>;
  "read-kept": Call<{once?: string; host: string; name: string}, KeptForHost>;
  "record": Call<{once?: string; of?: "duel"; id: string; key: string}, string>;
  "rematch": Call<{once?: string; of?: "duel"; id: string; key: string; also?: string[]}, string>;
  "replay": Call<{once?: string; of?: "duel"; id: string; key: string; step: number}, Frame>;
  "reseat": Call<{once?: string; of: "duel" | "scene"; id: string; key: string; seat: number; holder: "gm" | "guest" | "bot"; bot?: string}, Claimed | null>;
  "restore": Call<{once?: string; host: string; entries: Json[]}, Restored>;
  "review": Call<{once?: string; of?: "duel"; id: string; key: string}, Reviewed>;
  "rules": Call<{once?: string; of?: "duel"; id: string; key: string}, RulesCard>;
  "rules-card": Call<{once?: string; setup: Json}, RulesCard>;
  "scene": Call<{once?: string; of?: "scene"; id: string; key: string}, SceneView>;
  "scene-story": Call<{once?: string; of?: "scene"; id: string; key: string}, string>;
  "send-in": Call<{once?: string; of?: "scene"; id: string; key: string; number: number; duel: string; beside: number | null}, null>;
  "set-hurts": Call<{once?: string; of?: "scene"; id: string; key: string; number: number; injuries: number; wounds_taken: number}, null>;
  "set-options": Call<{once?: string; of?: "scene"; id: string; key: string; options: Json}, null>;
  "set-sheet": Call<{once?: string; of?: "scene"; id: string; key: string; number: number; sheet: Json | null}, null>;
  "share": Call<{once?: string; host: string}, null>;
  "standing": Call<{once?: string; of?: "duel"; id: string; key: string}, Standing>;
  "story": Call<{once?: string; of?: "duel"; id: string; key: string}, string[]>;
  "take-over": Call<{once?: string; of: "duel" | "scene"; id: string; host: string}, Keys>;
  "undo": Call<{once?: string; of?: "duel"; id: string; key: string; version: number}, null>;
  "variables": Call<{once?: string; setup: Json}, Variable[]>;
  "write-character": Call<{once?: string; character: Json}, CharacterFile>;
  "write-duel-file": Call<{once?: string; setup: Json; moves: string[]}, DuelFile>;
  "write-roster": Call<{once?: string; characters: Json[]; house_rules?: Json[]}, string>;
}
interface Follow {
  once?: string;
  of: "duel" | "scene";
  id: string;
  key: string;
  curtain?: boolean;
  also?: string[];
}
interface Account {
  name: string;
  mistakes: number;
  gifts: number;
  luck: number;
  rulings: number;
  entered: boolean;
  shares: Record<string, number>;
}
interface Addresses {
  urls: string[];
  public: boolean;
  shared: boolean;
  can_share: boolean;
  can_go_online: boolean;
  reopened: boolean;
}
interface Brought { seat: number; number: number | null; key: string | null; invite: string | null }
interface Catalogue {
  games: GameEntry[];
  bots: Record<string, string>;
  examples: Draft[];
  default_bot: string;
  scene_game: string;
}
interface Cell {
  values: string[];
  reason: string;
  duels: number;
  teams: TeamOdds[];
  figures: Record<string, Figure>;
  undecided: number;
  is_fair: boolean;
}
interface CharacterFile { character: Json; text: string }
interface CharactersRead {
  characters: Json[];
  house_rules: Json[];
  taken: string[] | null;
  left_out: string[] | null;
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
interface Claimed { seat: number; key: string }
interface ClashSide { seat: number; cards: string[]; total: number; sum: string; caption: string }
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
interface Column {
  title: string;
  figures: Record<string, Figure>;
  usual_rounds: [number, number];
  dead_choices: string[];
}
interface Company { cast: Json[]; schema: Json; most: number; most_house_rules: number }
interface Draft { name: string; setup: Json; moves: string[] }
interface DuelFile {
  setup: Json;
  moves: string[];
  title: string;
  setting: "stair" | "deck" | "docks" | "ballroom";
  looks: Look[];
  text: string;
}
interface Figure { value: number; low: number; high: number }
interface Findings {
  done: number;
  stage: "solving" | "compiling" | "playing";
  duels: number;
  bots: string;
  notes: string[];
  solved: string[];
  is_rough: boolean;
  can_solve: boolean;
  sweep: Sweep | null;
  verdict: Verdict | null;
}
interface Frame {
  seat: number | null;
  round: number;
  over: boolean;
  winners: number[];
  next: number | null;
  initiative: number | null;
  prize: string;
  setting: "stair" | "deck" | "docks" | "ballroom";
  ground: number;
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
  held: number[];
  story: Passage[];
  story_from: number;
  story_omitted: number;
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
  presets: Record<string, Json>;
}
interface Habit { seat: number; words: string }
interface HintGiven { move: string; text: string }
interface Invitation { title: string; name: string }
interface KeptForHost { value: Json[] | Json | null; revision: number }
interface Keys { id: string; gm: string; watch: string; invites: Record<string, string> }
interface Ladder { teacher: Meeting; opponents: Opponent[] }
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
interface LessonStep {
  step: number;
  steps: number;
  setup: Json;
  snapshot: Snapshot;
  words: string;
  cards: string[];
  wrong: boolean;
}
interface Lines { greeting: string; taunt: string; stung: string; victory: string; defeat: string }
interface Listed {
  id: string;
  title: string;
  rules: string;
  fighters: string[];
  over: boolean | null;
  outcome: string | null;
  changed: number;
}
interface Listing { duels: Listed[]; scenes: Listed[]; most_duels: number; most_scenes: number }
interface Look {
  figure: "plain" | "woman" | "man";
  hat: "none" | "plumed" | "tricorne" | "shako" | "top-hat" | "cap";
  coat: "doublet" | "frock-coat" | "hussar" | "cloak" | "shirt";
  hair: "short" | "long" | "bun" | "bald" | "moustache";
  blade: "rapier" | "sabre" | "cudgel";
  colour: "crimson" | "navy" | "forest" | "gold" | "violet" | "black" | "ivory" | "brown";
  complexion: "fair" | "blond" | "red" | "grey" | "olive" | "tan" | "brown" | "dark";
}
interface MeasureEntry { name: string; title: string; unit: string; is_share: boolean }
interface Meeting {
  name: string;
  title: string;
  setting: "stair" | "deck" | "docks" | "ballroom";
  look: Look;
  hero_look: Look;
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
interface Opponent {
  name: string;
  title: string;
  setting: "stair" | "deck" | "docks" | "ballroom";
  look: Look;
  hero_look: Look;
  number: number;
  style: string;
  rumour: string;
  tell: string;
  lines: Lines;
  setup: Json;
  moves: string[];
}
interface Part { entries: Json[]; kept: Json; unreadable: number }
interface ParticipantView {
  number: number;
  name: string;
  bot: string | null;
  open: boolean;
  away: boolean;
  condition: string;
  unconscious: boolean;
  fighting: boolean;
  character: Json | null;
  sheet: Json | null;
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
  hides: boolean;
}
interface Pile {
  move: string;
  label: string;
  cards: string[];
  totals: Record<string, number>;
  alone: string[];
}
interface Place { label: string; note: string; suit: string | null }
interface Refusal {
  error: string;
  kind: "no-key" | "wrong-key" | "forbidden" | "not-found" | "stale" | "conflict" | "too-large" | "invalid" | "too-many" | "unavailable" | "not-saved" | "damaged";
  field: (string | number)[];
}
interface Restored { added: number; there_already: number; unreadable: number }
interface Reviewed {
  summary: string[];
  turned_at: number | null;
  habits: Habit[];
  teams: Team[];
  moments: Moment[];
  mistakes: Mistake[];
  accounts: Account[];
  title: string;
  notice: string | null;
}
interface Row { topic: string; about: string; cells: string[]; differs: boolean }
interface RulesCard { rules: Record<string, string[]>; mat: Place[]; options: Json }
interface SceneDuelView {
  id: string;
  title: string;
  participants: number[];
  outcome: string | null;
  live: Snapshot | null;
}
interface SceneView {
  role: number | "gm" | "watch";
  held: number[];
  watch: string | null;
  title: string;
  rules: string;
  options: Json;
  ended: boolean;
  fighters: ParticipantView[];
  duels: SceneDuelView[];
  notices: string[];
  proposal: [number[], number[]][];
  card: Json;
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
  bot_now: string | null;
  open: boolean;
  away: boolean;
}
interface Snapshot {
  seat: number | null;
  round: number;
  over: boolean;
  winners: number[];
  next: number | null;
  initiative: number | null;
  prize: string;
  setting: "stair" | "deck" | "docks" | "ballroom";
  ground: number;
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
  held: number[];
  story: Passage[];
  story_from: number;
  story_omitted: number;
}
interface Standing {
  role: number | "gm" | "watch";
  over: boolean;
  next: number | null;
  round: number;
  title: string;
  rules: string;
  fighters: string[];
  bots: (string | null)[];
  winners: number[];
  outcome: string | null;
  part_of: string | null;
}
interface Sweep { sizes: number[]; cells: Cell[]; measures: MeasureEntry[]; moved: string[]; csv: string }
interface Team { seat: number; name: string }
interface TeamOdds { name: string; chance: Figure }
interface Variable { name: string; title: string; owner: string; example: string; has_all: boolean }
interface Verdict { sentences: string[]; columns: Column[]; rows: Row[] }
