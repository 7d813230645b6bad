// Duels that others fight with the same cards: one that is shared with a friend, and the duel of the day.

export { accept, foughtWith } from "./accepting.ts";
export { TodaysDuel, useDailyResult } from "./daily.tsx";
export { ShareButton } from "./share.tsx";
