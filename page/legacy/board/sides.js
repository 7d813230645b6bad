// Who is who, and on which side of the board. The first seat's team is on the left, as on the stage.

/** @param {Snapshot} snapshot @param {number} seat */
export function nameOf(snapshot, seat) {
  return snapshot.fighters[seat - 1].name;
}

/** Between two foes of the first seat, the earlier is on the left.
 * @param {Snapshot} snapshot @param {number} seat @param {number | null} [foe] */
export function standsLeft({ fighters }, seat, foe) {
  const home = fighters[0].allies;
  return home.includes(seat) || (foe != null && !home.includes(foe) && seat < foe);
}
