// The rules that one table plays, laid over its board.

import "./rules.css";
import { openSheet } from "#controls";
import { Tool } from "./bar.tsx";

function Rules({ rules }: RulesCard) {
  return Object.entries(rules).map(([heading, lines]) => (
    <section class="table-rules">
      <h3>{heading}</h3>
      <ul>
        {lines.map((line) => (
          <li>{line}</li>
        ))}
      </ul>
    </section>
  ));
}

export function RulesTool({ load }: { load: () => Promise<RulesCard> }) {
  async function open() {
    const card = await load();
    openSheet("The rules of this table", () => <Rules {...card} />);
  }
  return <Tool name="Rules" onClick={open} />;
}
