import type { Dice } from "../dice/dice.js";
import type { DifficultyName } from "../dice/levels.js";
import type {
  ChangeableWord,
  EXITS,
  FactWord,
  OwnWord,
  PendingWord,
  SceneWord,
  Span,
  Trigger,
} from "./effect-words.js";
import type { TRIGGERS as OBSESSIONS } from "./sanity.js";

// House rules, powers and scene rules once they are read and checked: plain trees, in which every word is known.

/** `scene` has counters and nothing else. In `sceneRules`, `self` is the scene. */
export type Whom = "self" | "other" | "source" | "scene" | { readonly name: string };

/** What `NAME = X` can set. */
export type Variable =
  | { readonly type: "own"; readonly word: OwnWord; readonly who: Whom }
  | { readonly type: "skill"; readonly name: string; readonly who: Whom }
  /** A counter or a condition. */
  | { readonly type: "counter"; readonly name: string; readonly who: Whom }
  | { readonly type: "pending"; readonly word: ChangeableWord };

/** `not` takes one operand and `if` three; `and`, `or`, `min` and `max` two or more; the rest two. */
export type Operator =
  "+" | "-" | "*" | "/" | "<" | "<=" | "=" | "!=" | ">=" | ">" | "not" | "and" | "or" | "min" | "max" | "if";

export type Expression =
  | Variable
  | { readonly type: "number"; readonly value: number }
  | { readonly type: "dice"; readonly dice: Dice }
  | { readonly type: "pending"; readonly word: PendingWord }
  | { readonly type: "scene"; readonly word: SceneWord }
  | { readonly type: "fact"; readonly word: FactWord }
  | { readonly type: "tag"; readonly name: string }
  /** A quoted name, as `check`, `weapon` or `side` would hold it: a lower-case skill or "sanity", else the exact name. */
  | { readonly type: "name"; readonly of: "check" | "weapon" | "side"; readonly name: string }
  | { readonly type: "operation"; readonly operator: Operator; readonly operands: readonly Expression[] };

/** A characteristic, a lower-case skill, "fighting", or a percentage. */
export type Tested = string | Expression;

export type Step =
  /** `+=` and `-=` are written out as `=`. */
  | { readonly step: "set"; readonly variable: Variable; readonly value: Expression }
  | {
      readonly step: "hurt";
      readonly who: Whom;
      readonly amount: Expression;
      readonly tags: readonly string[];
      readonly armor: boolean;
    }
  /** `recover` is of SAN. */
  | { readonly step: "heal" | "recover" | "revive"; readonly who: Whom; readonly amount: Expression }
  /** Without `passed` there is no check. */
  | {
      readonly step: "shock";
      readonly who: Whom;
      readonly passed?: Dice;
      readonly failed: Dice;
      readonly mythos: boolean;
    }
  /** The object of a phobia or mania comes into sight. */
  | { readonly step: "trigger"; readonly who: Whom; readonly of: (typeof OBSESSIONS)[number] }
  | { readonly step: "exit"; readonly who: Whom; readonly how: (typeof EXITS)[number] }
  | {
      readonly step: "check";
      readonly who: Whom;
      readonly check: Tested;
      readonly difficulty: DifficultyName;
      readonly against?: Whom;
      /** What `against` rolls, where that is not the same. */
      readonly with?: Tested;
      readonly pass: readonly Step[];
      readonly fail: readonly Step[];
    }
  /** One whole attack by the owner with a weapon of its own, costing no action. Without `who`, its tactics pick the target. */
  | { readonly step: "attack"; readonly weapon: string; readonly who?: Whom }
  | { readonly step: "if"; readonly test: Expression; readonly do: readonly Step[]; readonly else: readonly Step[] }
  | {
      readonly step: "each";
      /** A condition stands for those on whom the owner has set it. */
      readonly of:
        "foes" | "allies" | "targets" | "everyone" | { readonly side: string } | Extract<Variable, { type: "counter" }>;
      readonly where?: Expression;
      readonly pick?: Expression;
      readonly do: readonly Step[];
    }
  /** With no side, the owner's wins. */
  | { readonly step: "win"; readonly side?: string };

export interface Effect {
  readonly on: Trigger;
  readonly if?: Expression;
  readonly do: readonly Step[];
  readonly limit?: { readonly times: number; readonly per: Span };
}

/** Within a scenario one name is one counter or one condition, whoever declares it. */
export interface Counter {
  readonly name: string;
  readonly first: Dice;
  /** It only keeps an entry's books, and a replay does not tell of it. */
  readonly hidden?: true;
  /** It goes with something that a position does not keep, such as `initiative`, and so is left out of one too. */
  readonly derived?: true;
  readonly lasts: "scene" | "story";
}

export interface Condition {
  readonly name: string;
  readonly lasts: "scene" | "story";
  readonly endsWithSource: boolean;
  /** Its bearer is as good as beaten, and those who stay on a foe leave it for last. */
  readonly captive?: true;
  readonly effects: readonly Effect[];
}

/** One named entry: a house rule, a power or a scene's rule. One that is switched off is not in the scenario. */
export interface Rule {
  readonly name: string;
  /** What it does, in a sentence, for reports. */
  readonly about?: string;
  /** A power that came with a sheet or another file, and was not written for this scenario. */
  readonly borrowed?: true;
  readonly effects: readonly Effect[];
  readonly counters: readonly Counter[];
  readonly conditions: readonly Condition[];
}
