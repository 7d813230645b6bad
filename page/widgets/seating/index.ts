// Who holds a seat, and the links that bring other devices to the table.

export * from "./holder.tsx";
export * from "./links.tsx";
export * from "./setup-links.tsx";
export * from "./sharing.tsx";
