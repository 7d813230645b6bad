// The odds lab, and the odds under the set-up form.

export { OddsBox } from "./odds-box.tsx";
export { LabScreen } from "./screen.tsx";
