// What the site has to say of itself, whatever the screen.

import { signal } from "@preact/signals";

/** How a room's way to its peers stands. */
export interface Reach {
  hasRelay: boolean;
  /** Whether a peer has lately been found, and could not be reached. */
  isBlocked: boolean;
}

/** Of this browser's own table. The tab that runs it tells the others. */
export interface TableStatus {
  /** The share of Python that has been downloaded, while it is starting. */
  progress?: number;
  isReady?: boolean;
  /** Why Python did not start. It is started again only on request, since that takes a large download. */
  startFailure?: string;
  /** Why a bot is not moving. */
  botFailure?: string;
  /** Whether its latest change could not be stored. */
  isUnkept?: boolean;
  /** While it is open to friends. */
  sharing?: { guests: number } & Reach;
  /** Whether it has stopped sharing because another browser answers its links. */
  gaveWay?: boolean;
}

export const tableStatus = signal<TableStatus>({});

export function report(news: TableStatus) {
  tableStatus.value = { ...tableStatus.peek(), ...news };
}

/** What the table says of its stored duels and lists, once it runs. */
export const revisions = signal<Pick<TableView, "stored" | "kept">>({ stored: 0, kept: {} });

/** Whether this tab is looking for a friend's table. */
export const isSeeking = signal(false);
