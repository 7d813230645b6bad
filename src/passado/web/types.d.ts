// The page's own types. What it sends and is sent is in protocol.d.ts.

// biome-ignore lint/suspicious/noExplicitAny: set-ups and their schemas have the shape that each game gives them
type Json = any;

type Character = { name: string; [field: string]: Json };

type Child = Node | string | number | false | null | undefined | Child[];

/** Makes a screen from the parts of its address. The signal fires when the user leaves it. */
type ScreenMaker = (parts: string[], leaving: AbortSignal) => Promise<HTMLElement>;

type Keyring<Of extends Follow["of"] = Follow["of"]> = import("./storage.js").Keyring<Of>;
type DuelClient = import("./duel-client.js").DuelClient;
type Table = ReturnType<typeof import("./board/table.js").makeTable>;
type BoardParts = {
  stage: ReturnType<typeof import("./art/stage.js").makeStage>;
  plates: ReturnType<typeof import("./board/nameplate.js").makePlates>;
  piles: ReturnType<typeof import("./board/piles.js").makePiles>;
  caption: ReturnType<typeof import("./board/caption.js").makeCaption>;
  notes: ReturnType<typeof import("./board/notes.js").makeNotes>;
};
type SceneClient = import("./scene-client.js").SceneClient;

/** Takes the page's messages to a referee. Whatever goes wrong on the way comes back as a `Refusal`. */
interface Carrier {
  /** A route, with whatever else another device needs to find this table. */
  inviting(route: string): string;
  ask(request: { call: keyof Calls; [field: string]: Json }): Promise<Json>;
  listen(subscription: Follow, signal: AbortSignal, hear: (message: Json) => void): void;
}
