// Links as they come back from a chat, and a set-up as a link: #/setup/VERSION/DATA, with its JSON in base 64.

export type Matchup = { setup: Json; moves: string[] };

const VERSION = "1";
const LONGEST = 16_000;
const KEY_LENGTH = 24;
export const NOT_WHOLE = "This link is not whole. Copy all of it, or ask for it again.";

/** Without the full stop, bracket or quote that a sentence has left on its end. A browser escapes some of those. */
export function withoutPunctuation(part: string) {
  return part.replace(/([^\w%-]|%[0-9A-F]{2})+$/i, "");
}

/** The keys at the end of a link. A spectators' key after the first may be missing, but no key may be cut. */
export function keysInLink(parts: string[]) {
  const [first = "", ...others] = parts.map(withoutPunctuation);
  const keys = [first, ...others.filter(Boolean)];
  if (keys.some((key) => key.length < KEY_LENGTH)) throw new Error(NOT_WHOLE);
  return keys;
}

/** The two parts of the address that follow the screen's name. The JSON's last brace ends it on a letter or digit. */
export function linkParts({ setup, moves }: Matchup) {
  const bytes = new TextEncoder().encode(JSON.stringify(moves.length ? { setup, moves } : { setup }));
  if (bytes.length > (LONGEST * 3) / 4)
    throw new Error("This is too long for a link. Save the file instead.");
  const data = btoa(String.fromCharCode(...bytes));
  return `${VERSION}/${data.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** What a link holds, not yet checked. */
export function readLink([version, data = ""]: string[]): Matchup {
  if (Number(version) > Number(VERSION))
    throw new Error("This link was made by a newer Passado. Upgrade this one to open it.");
  try {
    if (version !== VERSION || data.length > LONGEST) throw new RangeError();
    const binary = atob(withoutPunctuation(data).replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    const { setup, moves = [] } = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
    return { setup: { ...setup, rules: setup.rules }, moves };
  } catch {
    throw new Error(NOT_WHOLE);
  }
}

/** Its last part ends in a letter or a digit, so whatever follows that is no part of it. The table checks the rest. */
export function challengeInLink(parts: string[]) {
  const [version = "", data = "", permit = ""] = parts.map((part) =>
    part.replace(/(%[0-9A-F]{2}|[\W_])+$/i, ""),
  );
  return { version, data, permit };
}
