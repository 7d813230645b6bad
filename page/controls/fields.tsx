// Inputs that show what they are given, and report each change. A `path` lets a form's fault point at one.

import "./fields.css";
import type { ComponentChildren, HTMLAttributes, InputHTMLAttributes } from "preact";
import { useState } from "preact/hooks";
import { reporting } from "./actions.ts";
import { Form, useFieldAt } from "./faults.tsx";
import { useTask } from "./hooks.ts";

export function Labelled({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is among the children
    <label class="field">
      <span>{label}</span>
      {children}
    </label>
  );
}

interface Edited<T> {
  value: T;
  onChange: (value: T) => unknown;
  path?: string;
}

/** The table's news of a change may come this long after its answer. */
const NEWS_MS = 2000;

/** What was chosen is shown while its change is under way, and for `patienceMs` more. After that, what is so. */
function useChoice<T>(value: T, onChange: (value: T) => unknown, patienceMs = 0) {
  const [pending, setPending] = useState<[T] | null>(null);
  useTask(() => setPending(null), [value]);
  async function choose(chosen: T) {
    const own: [T] = [chosen];
    const drop = () => setPending((latest) => (latest === own ? null : latest));
    setPending(own);
    const worked = await reporting(() => onChange(chosen));
    if (worked && patienceMs) setTimeout(drop, patienceMs);
    else drop();
  }
  return [pending ? pending[0] : value, choose] as const;
}

type Attributes<E extends HTMLElement> = Omit<HTMLAttributes<E>, "onChange">;
type InputAttributes = Omit<InputHTMLAttributes<HTMLInputElement>, "onChange" | "value" | "role" | "list">;

export function Input({ value, onChange, path, ...attributes }: Edited<string> & InputAttributes) {
  const onInput = ({ currentTarget }: { currentTarget: HTMLInputElement }) => onChange(currentTarget.value);
  return <input value={value} onInput={onInput} {...useFieldAt(path)} {...(attributes as object)} />;
}

/** A value and its label. */
export type Option = readonly [string, string];

export function Options({ of }: { of: readonly Option[] }) {
  return of.map(([value, label]) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));
}

type SelectProps = Edited<string> & Attributes<HTMLSelectElement> & { options?: readonly Option[] };

/** Groups of options can follow as its children. */
export function Select({ value, onChange, path, options = [], children, ...attributes }: SelectProps) {
  const [shown, choose] = useChoice(value, onChange);
  return (
    <select
      value={shown}
      onChange={({ currentTarget }) => choose(currentTarget.value)}
      {...useFieldAt(path)}
      {...(attributes as object)}
    >
      <Options of={options} />
      {children}
    </select>
  );
}

type CheckProps = Edited<boolean> & InputAttributes;

/** A tick box, or with `type="radio"` one of several. Its children are its label. */
export function Check({ value, onChange, path, children, ...attributes }: CheckProps) {
  const [shown, choose] = useChoice(value, onChange, NEWS_MS);
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={shown}
        onChange={({ currentTarget }) => choose(currentTarget.checked)}
        {...useFieldAt(path)}
        {...(attributes as object)}
      />
      {children}
    </label>
  );
}

type LineProps = InputAttributes & {
  text: { value: string };
  action: string;
  send: (words: string) => Promise<unknown>;
};

/** One line of text, held in a signal, which is emptied once it has been sent. Its children come before it. */
export function LineForm({ text, action, send, children, ...attributes }: LineProps) {
  function type(words: string) {
    text.value = words;
  }
  async function submit() {
    const sent = text.value;
    await send(sent);
    if (text.value === sent) type("");
  }
  return (
    <Form class="joined" onSubmit={submit}>
      {children}
      <Input maxLength={500} required value={text.value} onChange={type} {...attributes} />
      <button type="submit">{action}</button>
    </Form>
  );
}
