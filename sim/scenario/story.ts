import type { Rule } from "./effects.js";
import type { Chase } from "./chase.js";
import type { Combat } from "./combat.js";
import type { Combatant } from "./combatant.js";
import type { Heading } from "./heading.js";
import type { Timeline } from "./sanity.js";

/** What becomes of investigators who are left alive in the hands of their foes. */
export const ON_DEFEAT = ["taken", "spared"] as const;

interface AnyScene {
  readonly title?: string;
  /** When the scene before it ended, in hours: 24 times the day, plus the hour. */
  readonly time: number;
  readonly sceneRules?: readonly Rule[];
}

/** Its sides hold those of the party who may take part, each with its tactics for this scene. */
interface Encounter extends AnyScene {
  /** Of the party, only those take part who fled the fight before, or were caught in the chase before. */
  readonly follows: boolean;
  /** Those outside the party who come from the scene before, as it left them. The rest are new. */
  readonly carried: readonly string[];
  readonly onDefeat: (typeof ON_DEFEAT)[number];
}

export interface StoryFight extends Encounter, Combat {
  readonly kind: "combat";
  /** The place of the party's side. */
  readonly ours: number;
  /** Its monsters were seen in the fight that led to this one, and call for no new Sanity check. */
  readonly seen: boolean;
}

export interface StoryChase extends Encounter, Chase {
  readonly kind: "chase";
  readonly ours: "quarry" | "pursuers";
  /** The fight of the caught, where that is no scene of its own. */
  readonly fight?: StoryFight;
}

export interface StoryTimeline extends AnyScene, Timeline {
  readonly kind: "sanity";
}

export interface StoryRest extends AnyScene {
  readonly kind: "rest";
  readonly hours: number;
  /** Those who heal. Time passes for all. */
  readonly who: readonly string[];
  /** It begins with First Aid for every wound. */
  readonly firstAid: boolean;
  /** A doctor reaches the stabilised within the hour. */
  readonly doctor?: boolean;
}

export type Scene = StoryFight | StoryChase | StoryTimeline | StoryRest;

export interface Story {
  readonly party: readonly Combatant[];
  /** There is at least one. */
  readonly scenes: readonly Scene[];
}

export interface StoryScenario extends Heading, Story {
  readonly kind: "story";
}

/** The time at which a scene is over. Fights and chases take none. */
export function endOf(scene: Scene): number {
  return scene.kind === "sanity" ? scene.events.at(-1)!.time : scene.time + (scene.kind === "rest" ? scene.hours : 0);
}

/** Whether those whom the chase at this place catches turn and fight, in its own scene or as the next. */
export function caughtFight(scenes: readonly Scene[], place: number): boolean {
  const [scene, next] = [scenes[place], scenes[place + 1]];
  return scene?.kind === "chase" && (scene.fight !== undefined || (next?.kind === "combat" && next.follows));
}
