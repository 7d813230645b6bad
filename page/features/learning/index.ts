// Getting better: the lessons, the ladders, and the review of a duel.

export { GameCards } from "./game-cards.tsx";
export { LadderScreen } from "./ladder.tsx";
export * from "./ladder-duel.tsx";
export { LessonScreen } from "./lesson.tsx";
export { BackToReview, VerdictSheet } from "./retry.tsx";
export { ReviewScreen } from "./review.tsx";
export { RivalEnding, seatAgainstRival, useStudyLater } from "./rival.tsx";
