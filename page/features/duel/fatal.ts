// Rulings as they are typed, and those of them that the referee says would put someone out for good.

type Fighter = Pick<SeatView, "seat" | "name" | "fatal_rulings" | "fatal_wounds">;

/** A number as people type or paste it. */
export function wholeNumber(typed: string) {
  const number = typed
    .normalize("NFKC")
    .trim()
    .replace(/^[−–—]/, "-");
  if (!/^[+-]?\d{1,9}$/.test(number)) throw new Error("The amount must be a whole number, such as 2 or -1.");
  return Number(number);
}

/** As the record writes an amount. */
export function signed(typed: string) {
  const number = wholeNumber(typed);
  return number < 0 ? `${number}` : `+${number}`;
}

/** What to ask before a ruling is made, or null. */
export function questionBefore(ruling: string, fighters: Fighter[]) {
  const words = ruling.trim().split(/\s+/);
  const [verb, who, amount] = words;
  if (verb === "ends") return "End the duel? This cannot be undone.";
  const victim = fighters.find(({ seat }) => who === `p${seat}`);
  if (!victim) return null;
  const bleedsOut = verb === "wounds" && Number(amount) >= (victim.fatal_wounds ?? Number.POSITIVE_INFINITY);
  if (!bleedsOut && !victim.fatal_rulings.includes(words.join(" "))) return null;
  return verb === "withdraws"
    ? `Let ${victim.name} leave the duel, unbeaten? If that ends it, this cannot be undone.`
    : `Put ${victim.name} out of the duel? If that ends it, this cannot be undone.`;
}
