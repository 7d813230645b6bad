import type { ComponentChildren } from "preact";

type Props = { class?: string; headings: string[]; children: ComponentChildren };

/** Its children are its rows. */
export function Table({ class: kind, headings, children }: Props) {
  return (
    <table class={kind}>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th scope="col">{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}
