// The bar above a board, which stands in for the site's header: the way home, the title and a few tools.

import "./bar.css";
import type { ComponentChildren } from "preact";
import { Button, type ButtonProps, Logo } from "#controls";

/** Strokes on a grid of 24. */
const ICONS = {
  Hide: "M3 4h18M5 4v16h3c2-5 4-10 4-16 0 6 2 11 4 16h3V4",
  Hint: "M9 18h6M10 21h4M12 3a6 6 0 0 0-3.5 10.9c.4.3.5.7.5 1.1h6c0-.4.1-.8.5-1.1A6 6 0 0 0 12 3",
  Hold: "M8 5v14M16 5v14",
  Invite: "M9 4a4 4 0 1 0 .01 0M2 21c0-4 3-6 7-6s7 2 7 6M19 7v6M16 10h6",
  Rules: "M12 6C10 4.5 7 4 3 4v14c4 0 7 .5 9 2 2-1.5 5-2 9-2V4c-4 0-7 .5-9 2v14",
  Story: "M20 3C11 4 7 9 6 17c8 0 13-5 14-14M3 21l11-12",
  Menu: "M4 6h16M4 12h16M4 18h16",
  Back: "M10 5l-7 7 7 7M3 12h18",
  Skip: "M5 5l8 7-8 7M13 5l8 7-8 7",
};

export function Tool({ name, ...attributes }: { name: keyof typeof ICONS } & Omit<ButtonProps, "name">) {
  return (
    <Button class="tool" id={`tool-${name.toLowerCase()}`} {...attributes}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[name]} />
      </svg>
      {name}
    </Button>
  );
}

type Props = {
  title?: string;
  /** How far the duel has come. A phone has room only for this. */
  progress: string;
  first?: ComponentChildren;
  children?: ComponentChildren;
};

export function Bar({ title, progress, first, children }: Props) {
  return (
    <div class="bar">
      {first}
      <a class="home-link" href="#/">
        <Logo alt="Passado: to the start" />
      </a>
      <h1>
        <bdi>{title}</bdi>
        <small>{progress}</small>
      </h1>
      <div class="tools">{children}</div>
    </div>
  );
}
