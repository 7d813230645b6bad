// The page's own types. What it sends and is sent is in protocol.d.ts, which `make types` writes.

// biome-ignore lint/suspicious/noExplicitAny: set-ups and their schemas have the shape that each game gives them
type Json = any;
type Character = { name: string; [field: string]: Json };

declare module "*.css";
declare module "*.svg" {
  const url: string;
  export default url;
}

// All that the page's tests use of Node, whose own types would clash with the browser's.
declare module "node:test" {
  export function test(name: string, body: () => unknown): void;
}
declare module "node:assert/strict" {
  const assert: Record<
    "equal" | "notEqual" | "deepEqual" | "match" | "throws",
    (...compared: unknown[]) => void
  > & {
    ok(value: unknown, message?: string): void;
  };
  export default assert;
}
