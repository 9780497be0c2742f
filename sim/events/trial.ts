import type { CharacterEvent } from "./character.js";
import type { ChaseEvent } from "./chase.js";
import type { CombatEvent } from "./combat.js";
import type { RollEvent } from "../dice/narrator.js";
import type { SanityEvent, TimelineEvent } from "./sanity.js";
import type { StoryEvent } from "./story.js";

/** All that a replay can tell of, in the order in which it happens. */
export type TrialEvent =
  RollEvent | CharacterEvent | CombatEvent | ChaseEvent | SanityEvent | TimelineEvent | StoryEvent;
