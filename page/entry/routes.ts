// The screen for each address. Keys travel after the #, which a browser never sends to anyone.

import type { ComponentType } from "preact";
import { DuelScreen, ReplayScreen } from "#features/duel";
import { HomeScreen } from "#features/home";
import {
  HostScreen,
  JoinDuelScreen,
  JoinSceneScreen,
  KeyToDuelScreen,
  KeyToSceneScreen,
} from "#features/hosting";
import { LabScreen } from "#features/lab";
import { LadderScreen, LessonScreen, ReviewScreen } from "#features/learning";
import { RosterScreen } from "#features/roster";
import { NewSceneScreen, SceneScreen } from "#features/scenes";
import { EmbedScreen, LinkedSetupScreen, RulesCardScreen, SetupScreen } from "#features/setup";

/** Each is given the parts of the address that follow its name. */
export const SCREENS: Record<string, ComponentType<{ parts: string[] }>> = {
  "": HomeScreen,
  ladder: LadderScreen,
  lesson: LessonScreen,
  new: SetupScreen,
  duel: DuelScreen,
  join: JoinDuelScreen,
  key: KeyToDuelScreen,
  replay: ReplayScreen,
  review: ReviewScreen,
  roster: RosterScreen,
  card: RulesCardScreen,
  "new-scene": NewSceneScreen,
  scene: SceneScreen,
  "scene-join": JoinSceneScreen,
  "scene-key": KeyToSceneScreen,
  lab: LabScreen,
  setup: LinkedSetupScreen,
  embed: EmbedScreen,
  host: HostScreen,
};

/** These start a duel or use the lab, which a visitor to an open table may not. */
export const FOR_THE_HOST = ["ladder", "new", "new-scene", "roster", "lab", "embed"];
