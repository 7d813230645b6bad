// The board on which a duel is played, stepped through or taught. It knows nothing of keys or connections.

import "./table.css"; // These come first, so that the styles of the parts can override them.
import "./board.css";
import "./controls.css";

export { Bar, Tool } from "./bar.tsx";
export { type Beats, useBeats } from "./beats.ts";
export { Hand } from "./hand.tsx";
export { Nameplate } from "./nameplates.tsx";
export { type Picking, usePicking } from "./picking.ts";
export { RealHand } from "./real-hand.tsx";
export { RulesTool } from "./rules.tsx";
export { nameOf } from "./sides.ts";
export { Table } from "./table.tsx";
