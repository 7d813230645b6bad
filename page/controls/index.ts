// Buttons, fields, sheets and cards. They know nothing of a duel, or of a table.

import "./base.css";
import "./layout.css";
import "./teams.css";

export * from "./actions.ts";
export * from "./buttons.tsx";
export * from "./cards.tsx";
export * from "./clipboard.tsx";
export * from "./faults.tsx";
export * from "./fields.tsx";
export * from "./files.tsx";
export * from "./fold.tsx";
export * from "./hooks.ts";
export * from "./layers.tsx";
export * from "./layout.tsx";
export * from "./sheet.tsx";
export { guardAgainstDoubleTaps } from "./taps.tsx";
export * from "./text.ts";
