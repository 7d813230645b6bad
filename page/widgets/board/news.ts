// Finding what is new in a story.

/** Whoever views them, since a device's viewer changes as it is passed round. */
function isSame(one: Passage, other: Passage) {
  const told = one.hides ? one.seat === other.seat : one.text === other.text;
  return told && one.move === other.move && one.kind === other.kind;
}

/** `continues` says that nothing told before was taken back. If something was, only a notice of that is news. */
export function newsIn(story: Passage[], before: Passage[] | undefined) {
  if (!before) return { passages: openingOf(story), continues: false };
  const same = before.findIndex((passage, n) => !story[n] || !isSame(passage, story[n]));
  if (same < 0) return { passages: story.slice(before.length), continues: true };
  const last = story.slice(same).slice(-1);
  return { passages: last.filter(({ kind }) => kind === "notice"), continues: false };
}

/** One who arrives before the first clash hears how the duel opened. */
function openingOf(story: Passage[]) {
  return story.some(({ clash }) => clash) ? [] : story.filter(({ kind }) => kind !== "deal");
}
