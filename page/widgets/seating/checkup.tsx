// Test my connection, for a game master before the evening.

import { type Finding, transport } from "#client/transport.ts";
import { Button, messageOf, openSheet, useLoaded } from "#controls";

function Findings({ test }: { test: () => Promise<Finding[]> }) {
  const { value, error, retry } = useLoaded(test);
  return (
    <>
      <div class="stack" role="status">
        {value?.map(({ isGood, text }) => <p>{`${isGood ? "✓" : "⚠"} ${text}`}</p>) ?? (
          <p>{error ? messageOf(error) : "Trying the servers outside this site…"}</p>
        )}
      </div>
      <Button onClick={retry}>Test again</Button>
    </>
  );
}

export function CheckupButton() {
  const test = transport.testConnection;
  if (!test) return null;
  return (
    <Button onClick={() => openSheet("Your connection", () => <Findings test={test} />)}>
      Test my connection
    </Button>
  );
}
