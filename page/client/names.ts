// Fighters' names, which must differ by more than case.

type Named = { name?: string };

/** By way of capitals, so that “Straße” and “STRASSE” are one name, as they are to the referee. */
const folded = (name: string) => name.toUpperCase().toLowerCase();

export const sameName = (one: string, other: string) => folded(one) === folded(other);

/** A name like this one that is not taken. */
export function freeName(name: string, others: Named[]) {
  let free = name;
  for (let n = 2; others.some((other) => sameName(other.name ?? "", free)); n++)
    free = `${name.slice(0, 76)} ${n}`;
  return free;
}

/** A name for someone new. */
export function strangerName(others: Named[]) {
  let n = others.length + 1;
  while (freeName(`Fighter ${n}`, others) !== `Fighter ${n}`) n++;
  return `Fighter ${n}`;
}
