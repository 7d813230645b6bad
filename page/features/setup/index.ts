// Setting up a duel, passing a set-up on, and the rules card.

export { ChallengeScreen } from "./challenge.tsx";
export { EmbedScreen } from "./embed.tsx";
export { LinkedSetupScreen } from "./linked.tsx";
export { RulesCardScreen } from "./rules-card.tsx";
export { ScoreScreen } from "./score.tsx";
export { SetupScreen } from "./setup.tsx";
