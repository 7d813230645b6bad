// The rules that one table plays, laid over its board.

import "./rules.css";
import { HeadedLists, openSheet } from "#controls";
import { Tool } from "./bar.tsx";

export function RulesTool({ load }: { load: () => Promise<RulesCard> }) {
  async function open() {
    const card = await load();
    openSheet("The rules of this table", () => <HeadedLists lists={card.rules} class="table-rules" />);
  }
  return <Tool name="Rules" onClick={open} />;
}
