import type { Scene } from "../scenario/story.js";

export interface Standing {
  readonly who: string;
  readonly hp: number;
  readonly majorWound: boolean;
  readonly san: number;
  readonly insanity: "none" | "temporary" | "indefinite" | "permanent";
  readonly dead: boolean;
  readonly taken: boolean;
}

export type StoryEvent =
  | { readonly type: "scene"; readonly number: number; readonly kind: Scene["kind"]; readonly title?: string }
  | { readonly type: "skipped"; readonly why: "nobody left" | "nobody fled" | "nobody caught" | "no foe left" }
  | { readonly type: "cornered" }
  | { readonly type: "scene ends" }
  | { readonly type: "rest"; readonly hours: number }
  | { readonly type: "party"; readonly when: "before" | "between" | "after"; readonly party: readonly Standing[] }
  | ({ readonly who: string } & (
      | { readonly type: "left behind"; readonly spared: boolean }
      | {
          readonly type:
            "comes round" | "collapses" | "convalesces" | "wound closes" | "relapses" | "holds on" | "doctored";
        }
      | { readonly type: "operates"; readonly patient: string }
      | { readonly type: "heals"; readonly gain: number; readonly hp: number; readonly weekly: boolean }
    ));
