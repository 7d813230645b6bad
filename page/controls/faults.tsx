// What is wrong with a form is said beside the field, which is unfolded and given the keyboard.
// An error names its field by a path in `field`, as the referee's refusals do.

import { signal } from "@preact/signals";
import { type ComponentChildren, createContext, type FormHTMLAttributes } from "preact";
import { useContext, useEffect, useMemo, useRef } from "preact/hooks";
import { useAction } from "./actions.ts";
import { Unfold } from "./fold.tsx";
import { useTask } from "./hooks.ts";
import { messageOf } from "./text.ts";

type Path = (string | number)[];

export function faultAt(message: string, ...field: Path) {
  return Object.assign(new Error(message), { field });
}

const isWithin = (path: string, outer: string) => `${path}.`.startsWith(`${outer}.`);

/** One form's fault, and where it can be said. */
export class Faults {
  /** `entry` is "" for a fault of no one field. */
  fault = signal<{ message: string; path: string; entry: string; focus: boolean } | null>(null);
  entries = new Map<string, HTMLElement | null>();

  show = (error: unknown, { focus = true } = {}) => {
    const path = ((error as { field?: Path })?.field ?? []).join(".");
    const around = [...this.entries.keys()].filter((entry) => isWithin(path, entry));
    const [entry = ""] = around.sort((one, other) => other.length - one.length);
    const input = this.entries
      .get(entry)
      ?.querySelector<HTMLInputElement>(`[data-field="${CSS.escape(path)}"]`);
    const message = input?.value === "" ? "This must be filled in." : messageOf(error);
    this.fault.value = { message, path, entry, focus };
  };

  clear = () => {
    this.fault.value = null;
  };
}

export const FormFaults = createContext(new Faults());

export function useFaults() {
  return useMemo(() => new Faults(), []);
}

type FormProps = Omit<FormHTMLAttributes<HTMLFormElement>, "onSubmit"> & {
  onSubmit: () => unknown;
  /** With these, a failure is said in the form, which must have a `<FormFault />`. Otherwise it is a toast. */
  faults?: Faults;
};

export function Form({ onSubmit, faults, children, ...attributes }: FormProps) {
  const submit = useAction(() => (async () => onSubmit())().catch(faults?.show));
  function submitted(event: Event) {
    event.preventDefault();
    submit();
  }
  return (
    <form noValidate={Boolean(faults)} onSubmit={submitted} onInput={faults?.clear} {...attributes}>
      {faults ? <FormFaults value={faults}>{children}</FormFaults> : children}
    </form>
  );
}

/** The attributes of the input for a path such as "fighters.0.skill". */
export function useFieldAt(path: string | undefined) {
  const fault = useContext(FormFaults).fault.value;
  const invalid = path && fault && isWithin(fault.path, path);
  return { "data-field": path, ...(invalid && { "aria-invalid": true, "aria-describedby": "fault" }) };
}

function Fault({ entry }: { entry: string }) {
  const [faults, unfold] = [useContext(FormFaults), useContext(Unfold)];
  const fault = faults.fault.value?.entry === entry ? faults.fault.value : null;
  const note = useRef<HTMLParagraphElement>(null);
  useTask(() => fault && unfold(), [fault]);
  useEffect(() => {
    if (!fault?.focus) return;
    const around = faults.entries.get(entry);
    const input = around?.querySelector("[aria-invalid]") ?? around?.querySelector("input, select");
    if (input instanceof HTMLElement) input.focus({ preventScroll: true });
    note.current?.scrollIntoView({ block: input ? "center" : "nearest" });
  }, [fault]);
  return (
    fault && (
      <p ref={note} id="fault" class="error fault" role="alert">
        {fault.message}
      </p>
    )
  );
}

/** Where a form says what belongs to no one field. */
export function FormFault() {
  return (
    <div class="faults">
      <Fault entry="" />
    </div>
  );
}

type EntryProps = { path: string; legend?: string; children: ComponentChildren };

/** A field or a group of them, under which a fault at this path or within it is said. */
export function Entry({ path, legend, children }: EntryProps) {
  const [{ entries }, Tag] = [useContext(FormFaults), legend ? "fieldset" : "div"] as const;
  const element = useRef<HTMLFieldSetElement & HTMLDivElement>(null);
  useTask(
    (gone) => {
      entries.set(path, element.current);
      gone.addEventListener("abort", () => entries.delete(path));
    },
    [path],
  );
  return (
    <Tag ref={element} class="entry">
      {legend && <legend>{legend}</legend>}
      {children}
      <Fault entry={path} />
    </Tag>
  );
}
