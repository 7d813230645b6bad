// The screen for each address. Keys travel after the #, which a browser never sends to anyone.

import type { ComponentType } from "preact";
import { HomeScreen } from "#features/home";
import { LadderScreen, LessonScreen, ReviewScreen } from "#features/learning";
import { RosterScreen } from "#features/roster";
import { lazy } from "./lazy.tsx";

const duel = () => import("#features/duel");
const hosting = () => import("#features/hosting");
const lab = () => import("#features/lab");
const scenes = () => import("#features/scenes");
const setup = () => import("#features/setup");

/** Each is given the parts of the address that follow its name. */
export const SCREENS: Record<string, ComponentType<{ parts: string[] }>> = {
  "": HomeScreen,
  ladder: LadderScreen,
  lesson: LessonScreen,
  new: lazy(setup, "SetupScreen"),
  duel: lazy(duel, "DuelScreen"),
  join: lazy(hosting, "JoinDuelScreen"),
  key: lazy(hosting, "KeyToDuelScreen"),
  replay: lazy(duel, "ReplayScreen"),
  review: ReviewScreen,
  roster: RosterScreen,
  card: lazy(setup, "RulesCardScreen"),
  "new-scene": lazy(scenes, "NewSceneScreen"),
  scene: lazy(scenes, "SceneScreen"),
  "scene-join": lazy(hosting, "JoinSceneScreen"),
  "scene-key": lazy(hosting, "KeyToSceneScreen"),
  lab: lazy(lab, "LabScreen"),
  setup: lazy(setup, "LinkedSetupScreen"),
  challenge: lazy(setup, "ChallengeScreen"),
  score: lazy(setup, "ScoreScreen"),
  embed: lazy(setup, "EmbedScreen"),
  host: lazy(hosting, "HostScreen"),
};

/** These start a duel or use the lab, which a visitor to an open table may not. */
export const FOR_THE_HOST = ["ladder", "new", "new-scene", "roster", "lab", "embed", "score"];
