import type { Rule } from "./effects.js";
import type { PresetName, Ruleset } from "./switches.js";

/** What every kind of scenario has. */
export interface Heading {
  readonly title: string;
  /** The preset that `rules` was laid over. */
  readonly preset: PresetName;
  readonly rules: Ruleset;
  /** They hold for everyone. */
  readonly houseRules?: readonly Rule[];
  /** In a story, they belong to every scene. */
  readonly sceneRules?: readonly Rule[];
}
