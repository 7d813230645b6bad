// What the server sends about characters (table/ui/roster.py) and scenes (table/scenes/board.py).

interface Character {
  name: string;
  [field: string]: Json;
}

interface Company {
  cast: Character[];
  schema: Json;
  most: number;
}

/** A fighter in a scene. Only the game master gets the character and the invitation. */
interface Part {
  number: number;
  name: string;
  bot: string | null;
  open: boolean;
  condition: string;
  unconscious: boolean;
  fighting: boolean;
  character?: Character;
  invite?: string | null;
}

/** A duel in a scene: `live` while it runs, and then its `outcome`. */
interface Bout {
  id: string;
  title: string;
  parts: number[];
  outcome: string | null;
  live: Snapshot | null;
}

interface Board {
  role: number | "gm" | "watch";
  watch: string | null;
  title: string;
  rules: Rules;
  options: Json;
  ended: boolean;
  fighters: Part[];
  duels: Bout[];
  notices: string[];
}
