// Setting up a duel, passing a set-up on, and the rules card.

export { EmbedScreen, LinkedSetupScreen } from "./linked.tsx";
export { RulesCardScreen } from "./rules-card.tsx";
export { SetupScreen } from "./setup.tsx";
