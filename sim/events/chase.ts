import type { Obstacle } from "../scenario/chase.js";

export type Escape = "outran" | "reached the end" | "unpursued" | "got away";
export type Capture = "overtaken" | "fallen";

export interface Starter {
  readonly name: string;
  readonly quarry: boolean;
  readonly hp: number;
  readonly vehicle?: string;
  readonly passenger: boolean;
}

type Deed = { readonly who: string } & (
  | { readonly type: "speed roll" }
  | { readonly type: "pace"; readonly mov: number; readonly actions: number }
  | { readonly type: "runs"; readonly to: number }
  | { readonly type: "takes care"; readonly obstacle: Obstacle; readonly dice: number }
  | { readonly type: "tackles"; readonly obstacle: Obstacle; readonly at: number; readonly impaired: boolean }
  | { readonly type: "tackled"; readonly how: "cleared" | "stumbled" | "stopped"; readonly at: number }
  | { readonly type: "batters"; readonly obstacle: Obstacle; readonly at: number; readonly weapon: string }
  | { readonly type: "battered"; readonly hp: number }
  | { readonly type: "makes up"; readonly actions: number; readonly left: number }
  | { readonly type: "rams"; readonly target: string; readonly vehicle: string; readonly impaired: boolean }
  | { readonly type: "dented"; readonly vehicle: string; readonly damage: number; readonly build: number }
  | { readonly type: "takes the wheel"; readonly vehicle: string }
  | { readonly type: "catches up"; readonly target: string }
  | { readonly type: "gives up" | "outpaced" }
  | { readonly type: "escapes"; readonly how: Escape }
  | { readonly type: "caught"; readonly how: Capture; readonly at: number }
);

export type ChaseEvent =
  | Deed
  | {
      readonly type: "chase begins";
      readonly runners: readonly Starter[];
      readonly lead: number;
      readonly length: number;
      readonly obstacles: readonly { readonly at: number; readonly obstacle: Obstacle }[];
    }
  | { readonly type: "gap"; readonly segments: number }
  | { readonly type: "chase ends"; readonly round: number; readonly stillRunning: readonly string[] };
