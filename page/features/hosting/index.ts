export { backUp } from "./backup.ts";
export { HostScreen } from "./host.tsx";
export * from "./join.tsx";
