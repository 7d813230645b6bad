// Getting better: the lessons, the ladders, and the review of a duel.

import { legacy } from "#legacy/bridge.jsx";
import { lessonScreen } from "#legacy/screens/lesson.js";

export { GameCards } from "./game-cards.tsx";
export { LadderScreen } from "./ladder.tsx";
export * from "./ladder-duel.tsx";
export { ReviewScreen } from "./review.tsx";
export const LessonScreen = legacy(lessonScreen);
