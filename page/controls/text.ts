// Small things in words.

export function capital(text: string) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function counted(count: number, one: string, many = `${one}s`) {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

export function messageOf(error: unknown) {
  return error instanceof Error ? error.message : `${error}`;
}

/** Marks are kept, since Devanagari and Thai write their vowels with them. */
export function fileName(title: string, extension: string) {
  const words = title.toLowerCase().match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu);
  return `${words?.join("-") ?? "passado"}.${extension}`;
}

/** A share that was counted: only none at all is 0%, and only all of them 100%. */
export function percent(share: number, digits = 0) {
  return share === 0 || share === 1 ? `${(100 * share).toFixed(digits)}%` : estimate(share, digits);
}

/** A chance that was judged, and so is never certain. */
export function estimate(chance: number, digits = 0) {
  const [text, least] = [(100 * chance).toFixed(digits), 10 ** -digits];
  if (Number(text) <= 0) return `<${least.toFixed(digits)}%`;
  return Number(text) >= 100 ? `>${(100 - least).toFixed(digits)}%` : `${text}%`;
}

/** Keeps a right-to-left name from jumbling the sentence around it, as <bdi> does. */
export const isolated = (name: string) => `\u2068${name}\u2069`;
