import type { SceneEffects } from "../effects/attach.js";
import type { Scene } from "../rules/scene.js";

/** One stretch of a story in play: a scene, or the fight that ends a chase. */
export interface Episode {
  readonly scene: Scene & { readonly effects: SceneEffects };
  /** Whether the party had any part in it. It is known once it has been played. */
  readonly played: boolean;
  play(): void;
}
