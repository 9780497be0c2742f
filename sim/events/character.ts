export type Fall = "unconscious" | "dying" | "killed" | "dead" | "abandoned";

/** Whose effect it is that kills with no wound, and its name. */
export interface Slayer {
  readonly by: string;
  readonly with: string;
}

export type CharacterEvent = { readonly who: string } & (
  | {
      readonly type: "wound";
      readonly damage: number;
      readonly hp: number;
      readonly major: boolean;
      /** Empty where it comes from nobody. */
      readonly by: string;
      /** A weapon, a spell, a hazard or an effect. */
      readonly with: string;
    }
  /** `who` is empty for a scene's rule. */
  | { readonly type: "effect"; readonly name: string }
  /** `who` is empty for a pending value, or a counter of the scene's. */
  /** `ends` is for a condition that is set to 0. */
  | { readonly type: "effect sets"; readonly word: string; readonly value: number | string; readonly ends?: boolean }
  | { readonly type: "regains"; readonly hp: number }
  | ({ readonly type: "falls"; readonly how: Fall } & Partial<Slayer>)
  | { readonly type: "first aid"; readonly patient: string }
  | { readonly type: "treated"; readonly how: "stable" | "woken" | "healed"; readonly hp: number }
  | { readonly type: "luck on a roll"; readonly spent: number; readonly left: number; readonly roll: number }
  | {
      readonly type: "luck";
      readonly to: "stay conscious";
      readonly spent: number;
      readonly left: number;
    }
);
