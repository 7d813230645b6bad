import { legacy } from "#legacy/bridge.jsx";
import { ladderScreen } from "#legacy/screens/ladder.js";
import { lessonScreen } from "#legacy/screens/lesson.js";
import { reviewScreen } from "#legacy/screens/review.js";

export const LadderScreen = legacy(ladderScreen);
export const LessonScreen = legacy(lessonScreen);
export const ReviewScreen = legacy(reviewScreen);
