// Boxes, and small screens that say one thing.

import type { ComponentChildren } from "preact";
import { Button } from "./buttons.tsx";
import type { Loaded } from "./hooks.ts";
import icon from "./icon.svg";
import { useAnnouncement } from "./layers.tsx";
import { messageOf } from "./text.ts";

export function Box({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="box stack" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function Message({ heading, children }: { heading: string; children: ComponentChildren }) {
  return (
    <section class="message">
      <h1>{heading}</h1>
      {children}
    </section>
  );
}

type FailureProps = { error: unknown; heading?: string; retry?: () => void };

export function Failure({ error, heading = "That did not work", retry }: FailureProps) {
  const mayPass = error instanceof Error && "kind" in error && error.kind === "unavailable";
  useAnnouncement(`${heading}. ${messageOf(error)}`);
  return (
    <Message heading={heading}>
      <p>{messageOf(error)}</p>
      {mayPass && retry && (
        <Button class="primary" onClick={retry}>
          Try again
        </Button>
      )}
      <a class="button" href="#/">
        To the start
      </a>
    </Message>
  );
}

type AwaitProps<T> = { loaded: Loaded<T>; working?: string; children: (value: T) => ComponentChildren };

/** A screen that needs something loaded. It says so meanwhile, and says why if that fails. */
export function Await<T>({
  loaded: { last, error, retry },
  working = "One moment…",
  children,
}: AwaitProps<T>) {
  if (error) return <Failure error={error} retry={retry} />;
  if (last !== undefined) return children(last);
  return (
    <p class="working" role="status">
      {working}
    </p>
  );
}

export function Logo({ alt = "" }) {
  return <img src={new URL(icon, import.meta.url).href} alt={alt} width={28} height={28} />;
}

/** A section for each heading, with its lines as a list. */
export function HeadedLists(props: { lists: Record<string, string[]>; class?: string }) {
  return Object.entries(props.lists).map(([heading, lines]) => (
    <section class={props.class}>
      <h3>{heading}</h3>
      <ul>
        {lines.map((line) => (
          <li>{line}</li>
        ))}
      </ul>
    </section>
  ));
}
