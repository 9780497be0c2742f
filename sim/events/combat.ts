import type { ManeuverGoal } from "../scenario/tactics.js";

/** Why an attack has its bonus and penalty dice. */
export interface Reasons {
  readonly bonus: readonly string[];
  readonly penalty: readonly string[];
}

/** When an attack that meets no defence lands. */
export type Landing = "always" | "unless fumbled" | "on a success";

export type Ending = "standing" | "holding out" | "check" | "time" | "rule";

export type Idleness =
  | "helpless"
  | "shaken"
  | "mad"
  | "waiting"
  | "holding"
  | "dived"
  | "deadlock"
  | "pinned"
  | "no target"
  | "no action"
  | "holding ground"
  | "holding fire"
  | "no clear shot";

export type Dismay = "hurt" | "leaderless" | "losing";

type Deed = { readonly who: string } & (
  | {
      readonly type:
        | "stands"
        | "lashes out"
        | "flees"
        | "aims"
        | "dives"
        | "subdued"
        | "too weak"
        | "recovers"
        | "keeps watch"
        | "arrives";
    }
  | { readonly type: "idle"; readonly why: Idleness }
  | { readonly type: "delays"; readonly until: string }
  | { readonly type: "moves" | "charges"; readonly toward: string; readonly yards: number; readonly left: number }
  | { readonly type: "steps back"; readonly from: string; readonly yards: number }
  | { readonly type: "shields"; readonly target: string }
  | { readonly type: "rescues"; readonly target: string; readonly afoot: boolean }
  | { readonly type: "loses heart"; readonly why: Dismay }
  | { readonly type: "notices"; readonly noticed: boolean }
  | { readonly type: "attack"; readonly target: string; readonly weapon: string; readonly reasons: Reasons }
  | {
      readonly type: "maneuver";
      readonly target: string;
      readonly goal: ManeuverGoal | "break free";
      readonly reasons: Reasons;
    }
  | {
      readonly type: "defends";
      /** Where there is no defence. */
      readonly lands?: Landing;
      readonly how: "not at all" | "dodge" | "fight back" | ManeuverGoal;
      readonly weapon: string;
    }
  | { readonly type: "verdict"; readonly verdict: "missed" | "evaded" | "repelled" | "landed" | "extreme" }
  | {
      readonly type: "blow";
      readonly target: string;
      readonly how: "rolled" | "maximum" | "impale";
      readonly damage: number;
      readonly stopped: number;
    }
  | { readonly type: "goal"; readonly target: string; readonly goal: ManeuverGoal; readonly weapon?: string }
  | { readonly type: "lets go"; readonly target: string }
  | {
      readonly type: "shot";
      readonly target: string;
      readonly weapon: string;
      readonly yards: number;
      readonly bullets: number;
      readonly thrown: boolean;
      readonly reasons: Reasons;
    }
  | { readonly type: "hits"; readonly target: string; readonly hits: number; readonly stray: boolean }
  | { readonly type: "malfunction"; readonly weapon: string; readonly jams: boolean }
  | { readonly type: "reloads"; readonly weapon: string; readonly loaded: number }
  | { readonly type: "clears"; readonly weapon: string; readonly turnsLeft: number }
  | { readonly type: "casts"; readonly spell: string; readonly roundsLeft: number }
  | { readonly type: "pays"; readonly mp: number; readonly hp: number }
  | { readonly type: "spell"; readonly spell: string; readonly target: string }
  | { readonly type: "resists" | "spell ruined"; readonly spell: string }
  | { readonly type: "spellbound"; readonly rounds: number }
  | { readonly type: "warded"; readonly armor: number }
  | { readonly type: "works"; readonly skill: string }
);

export type CombatEvent =
  | Deed
  | { readonly type: "roster"; readonly fighters: readonly { name: string; side: string; hp: number; dex: number }[] }
  | { readonly type: "order"; readonly names: readonly string[]; readonly byLot: boolean }
  | { readonly type: "round"; readonly round: number }
  | { readonly type: "aftermath" }
  /** From 1, worried, to 3, with no hope. */
  | { readonly type: "retreat"; readonly side: string; readonly alarm: number }
  | {
      readonly type: "pursuit";
      readonly quarry: readonly { readonly name: string; readonly segment: number }[];
      readonly pursuers: readonly string[];
      readonly length: number;
    }
  | { readonly type: "side escapes"; readonly round: number; readonly side: string }
  | {
      readonly type: "fight ends";
      readonly round: number;
      readonly winner: string | null;
      readonly by: Ending;
      /** The scene rule or power that decided it. */
      readonly rule?: string;
    };
