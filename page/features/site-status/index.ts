// What only the static site shows.

export { CutLinkScreen, SiteStatus } from "./status.tsx";
