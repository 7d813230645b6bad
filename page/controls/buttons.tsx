import type { ButtonHTMLAttributes } from "preact";
import { useAction } from "./actions.ts";

export type ButtonProps = Omit<ButtonHTMLAttributes<HTMLButtonElement>, "onClick"> & {
  onClick: () => unknown;
};

/** Its action may be slow, and may throw: it runs once at a time, and a failure becomes a toast. */
export function Button({ onClick, ...attributes }: ButtonProps) {
  return <button type="button" onClick={useAction(onClick)} {...attributes} />;
}
