// Is it a good game? The lab's answer in words, and its figures beside those of the default rules.

import type { Matchup } from "#client/links.ts";
import { Box } from "#controls";
import { InquiryStatus, useInquiry } from "./inquiry.tsx";
import { Shares } from "./shares.tsx";
import { Table } from "./table.tsx";

function Comparison({ columns, rows }: Verdict) {
  return (
    <Table class="comparison" headings={["Measure", ...columns.map(({ title }) => title)]}>
      {rows.map(({ topic, about, cells, differs }) => (
        <tr>
          <th scope="row">
            {topic}
            <small>{about}</small>
          </th>
          {cells.map((cell, n) => (
            <td>{differs && n === 0 ? <mark>{cell}</mark> : cell}</td>
          ))}
        </tr>
      ))}
    </Table>
  );
}

export function VerdictPanel({ matchup: { setup, moves } }: { matchup: Matchup }) {
  const inquiry = useInquiry({ setup, verdict: true });
  const [verdict, isSolving] = [inquiry.findings?.verdict, inquiry.findings?.stage === "solving"];
  const odds = useInquiry(isSolving ? null : { setup, moves }); // Solving changes them, so they are asked anew.
  const sentences = verdict?.sentences ?? [];
  return (
    <div class="stack">
      {!isSolving && (
        <Box title="Who wins?">
          <Shares inquiry={odds} />
        </Box>
      )}
      <Box title="Is it a good game?">
        <ul class="findings">
          {sentences.map((sentence) => (
            <li>{sentence}</li>
          ))}
        </ul>
        <InquiryStatus inquiry={inquiry} summary={sentences.join(" ")} />
        <div>{verdict && <Comparison {...verdict} />}</div>
      </Box>
    </div>
  );
}
