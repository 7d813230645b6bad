// Tells someone who has something to lose, once, that this browser will not keep it.

import { Keyring } from "#client/keys.ts";
import { isOn, read, setItem } from "#client/storage.ts";
import { Button, toast, useAnnouncement } from "#controls";

const ITEM = "told-of-storage";
const IN_A_FRAME =
  "Inside another site's page, a browser may forget your roster and scenes as soon as it is closed.";
const IN_SAFARI = "This browser forgets your roster and scenes if you stay away from this site for a week.";

function isInAnotherSitesFrame() {
  try {
    return top?.location.origin !== location.origin;
  } catch {
    return true;
  }
}

function risk() {
  if (isInAnotherSitesFrame()) return IN_A_FRAME;
  // Every browser on an iPhone has Safari's engine. A copy on the home screen is spared.
  return (
    navigator.vendor.startsWith("Apple") && !matchMedia("(display-mode: standalone)").matches && IN_SAFARI
  );
}

const dismiss = () => setItem(ITEM, "on");

async function backUp() {
  const report = await (await import("#features/hosting")).backUp();
  toast(report.filter(Boolean).join(" "));
  dismiss();
}

export function StorageWarning() {
  const text = !isOn(ITEM) && (read("roster")?.length > 0 || Keyring.all("scene").length > 0) && risk();
  useAnnouncement(text);
  if (!text) return null;
  return (
    <div class="note storage-warning">
      <p>{text}</p>
      <div class="buttons">
        <Button onClick={backUp}>Back up</Button>
        <Button onClick={dismiss}>Not now</Button>
      </div>
    </div>
  );
}
