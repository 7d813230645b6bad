// The fields of fighters and of house rules, made from the schema that checks duel files. A new option needs no work here.

import "./forms.css";

export * from "./fighter.tsx";
export { usualOptions } from "./grids.tsx";
export * from "./house-rules.tsx";
export { Control } from "./inputs.tsx";
export * from "./lineup.ts";
export { Face, SettingField } from "./looks.tsx";
export * from "./menus.tsx";
export * from "./picker.tsx";
export { FieldsOf } from "./sections.tsx";
