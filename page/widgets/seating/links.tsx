// Links for other devices. None is shown unless another device could follow it.

import "./links.css";
import { useState } from "preact/hooks";
import { guestLink } from "#client/table.ts";
import { call } from "#client/transport.ts";
import { Button, copy, messageOf, useLoaded } from "#controls";

function QrCode({ url, label }: { url: string; label: string }) {
  const { value, error } = useLoaded(() => call("qr", { text: url }), [url]);
  if (error) return <p role="alert">{messageOf(error)}</p>;
  return value && <img src={value} alt={`QR code: ${label}`} width={180} height={180} />;
}

export function LinkBox({
  route,
  label,
  withCode = false,
}: {
  route: string;
  label: string;
  withCode?: boolean;
}) {
  const [showsCode, setShowsCode] = useState(withCode);
  const url = guestLink(route);
  if (!url) return null;
  return (
    <div class="link">
      <div class="joined">
        <input
          readOnly
          value={url}
          aria-label={label}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <Button aria-label={`Copy: ${label}`} onClick={() => copy(url)}>
          Copy
        </Button>
        <Button
          aria-label={`QR code: ${label}`}
          aria-expanded={showsCode}
          onClick={() => setShowsCode(!showsCode)}
        >
          QR
        </Button>
      </div>
      <div class="code">{showsCode && <QrCode url={url} label={label} />}</div>
    </div>
  );
}

/** A link that gives much away, folded under a warning. */
export function FoldedLink({ route, label, warning }: { route: string; label: string; warning: string }) {
  if (!guestLink(route)) return null;
  return (
    <details>
      <summary>{label}</summary>
      <p class="muted">{warning}</p>
      <LinkBox route={route} label={label} />
    </details>
  );
}
