export { acceptDrops } from "#widgets/roster";
export { RosterScreen } from "./roster.tsx";
