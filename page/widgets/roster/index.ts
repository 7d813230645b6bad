// The roster and the house rules beside it, which are the user's, and the cast, which comes with Passado.

export { type Arrival, replaced, withChanges } from "./arrivals.ts";
export { bring, keepOnRoster, noRoomFor, saveHouseRules } from "./bringing.ts";
export { loadLists, useCompany } from "./company.ts";
export { acceptDrops, ImportButton } from "./importing.tsx";
export { houseRules, type KeptList, LISTS, roster, tableOwnsLists } from "./lists.ts";
export { askWhoIs, Differences } from "./questions.tsx";
export { rememberImport, UndoButton } from "./undoing.tsx";
