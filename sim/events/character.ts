export type CharacterEvent = { readonly who: string } & (
  | { readonly type: "wound"; readonly damage: number; readonly hp: number; readonly major: boolean }
  | { readonly type: "falls"; readonly how: "unconscious" | "dying" | "killed" | "dead" | "abandoned" }
  | { readonly type: "first aid"; readonly patient: string }
  | { readonly type: "treated"; readonly how: "stable" | "woken" | "healed"; readonly hp: number }
  | { readonly type: "luck on a roll"; readonly spent: number; readonly left: number; readonly roll: number }
  | {
      readonly type: "luck";
      readonly to: "stay conscious" | "cheat death" | "halve the loss";
      readonly spent: number;
      readonly left: number;
    }
);
