// Finding what is new in a story.

/** The same for every viewer, since a device's viewer changes as it is passed round. @param {Passage} passage */
function identity({ move, kind, seat, text, hides }) {
  return `${move} ${kind} ${hides ? seat : text}`;
}

/** `continues` says that nothing told before was taken back. If something was, only a notice of that is news.
 * @param {Passage[]} story @param {Passage[] | undefined} before */
export function newsIn(story, before) {
  if (!before) return { passages: story.filter(isOpening(story)), continues: false };
  let same = 0;
  while (same < Math.min(before.length, story.length) && identity(before[same]) === identity(story[same]))
    same++;
  if (same === before.length) return { passages: story.slice(same), continues: true };
  return {
    passages: story
      .slice(same)
      .slice(-1)
      .filter(({ kind }) => kind === "notice"),
    continues: false,
  };
}

/** One who arrives before the first clash hears how the duel opened. @param {Passage[]} story */
function isOpening(story) {
  const begun = story.some((passage) => passage.clash);
  return (/** @type {Passage} */ { kind }) => !begun && kind !== "deal";
}
