// Who is who, and on which side of the board. The first seat's team is on the left, as on the stage.

export function nameOf({ fighters }: Snapshot, seat: number) {
  return fighters[seat - 1].name;
}

/** Between two foes of the first seat, the earlier is on the left. */
export function sideOf({ fighters }: Snapshot, seat: number, foe?: number | null) {
  const home = fighters[0].allies;
  return home.includes(seat) || (foe && !home.includes(foe) && seat < foe) ? "left" : "right";
}

/** Between two, the side says who is meant, so only a screen reader needs the name. */
export function nameClass({ fighters }: Snapshot) {
  return fighters.length < 3 ? "visually-hidden" : undefined;
}
