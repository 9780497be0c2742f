import type { Bout } from "../scenario/position.js";
import type { Happening } from "../scenario/sanity.js";

export const INVOLUNTARY_ACTIONS = ["start", "scream", "run", "freeze", "lash out"] as const;

export type SanityEvent = { readonly who: string } & (
  | { readonly type: "sees"; readonly what: string }
  | { readonly type: "sanity loss"; readonly loss: number; readonly san: number; readonly usedToIt: boolean }
  | { readonly type: "insanity"; readonly kind: "temporary" | "indefinite" | "permanent" | "relapse" }
  | { readonly type: "mythos"; readonly gain: number; readonly mythos: number; readonly san: number }
  | { readonly type: "bout"; readonly bout: Bout; readonly rounds: number }
  | { readonly type: "bout ends" | "soothed" | "indulges" }
  | { readonly type: "triggered"; readonly phobia: boolean; readonly mania: boolean }
  | { readonly type: "analyses"; readonly patient: string }
  | { readonly type: "involuntary"; readonly action: (typeof INVOLUNTARY_ACTIONS)[number] }
);

export interface MindSummary {
  readonly who: string;
  readonly san: number;
  readonly mythos: number;
  readonly bouts: number;
  readonly phobias: number;
  readonly manias: number;
}

export type TimelineEvent =
  | { readonly type: "hour"; readonly day: number; readonly hour: number }
  | { readonly type: "minds"; readonly when: "before" | "after"; readonly minds: readonly MindSummary[] }
  | ({ readonly who: string } & (
      | { readonly type: "befalls"; readonly happening: Happening }
      | { readonly type: "cannot read" | "cannot cast" }
      | { readonly type: "replaced"; readonly lost: number }
      | { readonly type: "bout summed up"; readonly bout: Bout }
      | { readonly type: "sanity gain"; readonly gain: number; readonly san: number; readonly atMaximum: boolean }
      | { readonly type: "sane again"; readonly by: "time" | "care" | "chapter" | "self-help" }
    ));
