import "./fold.css";
import { type ComponentChildren, createContext } from "preact";
import { useContext, useState } from "preact/hooks";

/** Opens every fold around a component. */
export const Unfold = createContext(() => {});

type Props = {
  id?: string;
  title: string;
  /** A line that says what it holds. */
  brief?: string;
  startsOpen?: boolean;
  children: ComponentChildren | ((isOpen: boolean) => ComponentChildren);
};

export function Fold({ id, title, brief, startsOpen = false, children }: Props) {
  const [isOpen, setOpen] = useState(startsOpen);
  const unfoldOuter = useContext(Unfold);
  function unfold() {
    setOpen(true);
    unfoldOuter();
  }
  return (
    <details class="fold" open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary id={id && `fold-${id}`}>
        <b>{title}</b>
        <span class="brief">{brief}</span>
      </summary>
      <div class="stack">
        <Unfold value={unfold}>{typeof children === "function" ? children(isOpen) : children}</Unfold>
      </div>
    </details>
  );
}
