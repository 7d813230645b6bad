// Days by this device's calendar, written as 2026-12-30.

export function dayOf(time: Date) {
  return new Date(Date.UTC(time.getFullYear(), time.getMonth(), time.getDate())).toISOString().slice(0, 10);
}

export function dayBefore(day: string) {
  return new Date(Date.parse(day) - 24 * 3600 * 1000).toISOString().slice(0, 10);
}

/** How many days in a row, up to today. It is not broken until today has gone by. */
export function streak(wasFought: (day: string) => boolean, today: string) {
  let days = 0;
  for (let day = wasFought(today) ? today : dayBefore(today); wasFought(day); day = dayBefore(day)) days++;
  return days;
}
