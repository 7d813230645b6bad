// What the referee finds wrong with a form is said beside the field, which is unfolded and given the keyboard.

import { h, messageOf } from "../dom.js";
import { RefusedError } from "../transport.js";

const CONTROLS = "input, select";

/** @param {Element} form */
export function clearFault(form) {
  form.querySelector(".fault")?.remove();
  const control = form.querySelector("[aria-invalid]");
  control?.removeAttribute("aria-invalid");
  control?.removeAttribute("aria-describedby");
}

/** The field at that path, or else the nearest that holds it.
 * @param {Element} form @param {(string | number)[]} path @returns {HTMLElement | null} */
function fieldAt(form, path) {
  if (path.length === 0) return null;
  return (
    form.querySelector(`[data-field="${CSS.escape(path.join("."))}"]`) ?? fieldAt(form, path.slice(0, -1))
  );
}

/** A fault of no one field goes to the form's `.faults`. It is gone at the next edit.
 * @param {Element} form @param {unknown} error @param {{focus?: boolean}} how */
export function showFault(form, error, { focus = true } = {}) {
  clearFault(form);
  const field = fieldAt(form, error instanceof RefusedError ? error.field : []);
  const isEmpty = field?.matches(CONTROLS) && "value" in field && field.value === "";
  const text = isEmpty ? "This must be filled in." : messageOf(error);
  const note = h("p", { id: "fault", class: "error fault", role: "alert" }, text);
  (field?.closest(".entry") ?? form.querySelector(".faults"))?.append(note);
  for (let fold = note.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null)
    fold.open = true;
  /** @type {HTMLElement | null | undefined} */
  const control = field?.matches(CONTROLS) ? field : field?.querySelector(CONTROLS);
  control?.setAttribute("aria-invalid", "true");
  control?.setAttribute("aria-describedby", note.id);
  form.addEventListener("input", () => clearFault(form), { once: true });
  if (!focus) return;
  control?.focus({ preventScroll: true });
  note.scrollIntoView({ block: control ? "center" : "nearest" });
}

/** Where `showFault` says what belongs to no one field. */
export function faults() {
  return h("div", { class: "faults" });
}

/** @param {string} error @param {(string | number)[]} field */
export function faultAt(error, ...field) {
  return new RefusedError({ error, kind: "invalid", field });
}
