// A screen whose code is fetched when it is first opened, which keeps the first download small.

import type { ComponentType } from "preact";
import { RefusedError, unavailable } from "#client/transport.ts";
import { Await, useLoaded } from "#controls";

type Props = { parts: string[] };

function notFetched(): never {
  throw new RefusedError(
    unavailable("This screen could not be fetched. Check your connection, and reload the page."),
  );
}

export function lazy<Name extends string>(
  load: () => Promise<Record<NoInfer<Name>, ComponentType<Props>>>,
  name: Name,
) {
  return function Lazy({ parts }: Props) {
    const loaded = useLoaded(
      async (): Promise<{ Screen: ComponentType<Props> }> => ({
        Screen: (await load().catch(notFetched))[name],
      }),
    );
    return <Await loaded={loaded}>{({ Screen }) => <Screen parts={parts} />}</Await>;
  };
}
