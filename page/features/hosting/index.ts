export { HostScreen } from "./host.tsx";
export * from "./join.tsx";
