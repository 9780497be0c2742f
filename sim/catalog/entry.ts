import type { DifficultyName } from "../dice/levels.js";
import type { Hide } from "../scenario/combatant.js";
import type { Position } from "../scenario/position.js";
import type { Characteristic } from "../scenario/skills.js";
import type { ManeuverGoal, Tactics } from "../scenario/tactics.js";

// Things as a scenario file writes them. The catalogues and the importers speak this form too.

/** A number, or dice such as `3d6*5`. */
export type Roll = number | string;

/** `hp <= maxHp / 2`, `1d6 + db`. */
export type ExpressionEntry = number | string | boolean;

/** One of the first eleven keys says what the step is, and the rest go with it. */
export interface StepFields {
  readonly hurt?: ExpressionEntry;
  readonly heal?: ExpressionEntry;
  /** SAN regained. */
  readonly recover?: ExpressionEntry;
  /** Hit points regained by one who is out, and comes back into the fight. */
  readonly revive?: ExpressionEntry;
  /** `0/1d6`; with no slash, it is lost with no check. */
  readonly shock?: Roll;
  /** `phobia`, `mania` or `both`. */
  readonly trigger?: string;
  readonly exit?: string;
  /** A characteristic, a skill, "fighting", or a percentage. */
  readonly check?: ExpressionEntry;
  /** A weapon of the owner's. */
  readonly attack?: string;
  readonly each?: string;
  readonly win?: string;
  readonly if?: ExpressionEntry;
  readonly who?: string;
  readonly tags?: readonly string[];
  readonly armor?: boolean;
  readonly mythos?: boolean;
  readonly difficulty?: string;
  readonly against?: string;
  readonly with?: ExpressionEntry;
  readonly where?: ExpressionEntry;
  readonly pick?: ExpressionEntry;
  readonly pass?: StepsEntry;
  readonly fail?: StepsEntry;
  readonly do?: StepsEntry;
  readonly else?: StepsEntry;
}

/** A string sets something: `dice -= 1`. */
export type StepEntry = string | StepFields;
export type StepsEntry = StepEntry | readonly StepEntry[];

export interface EffectEntry {
  readonly on?: string;
  readonly if?: ExpressionEntry;
  readonly do?: StepsEntry;
  /** `1 per round`, `scene` or `story`. */
  readonly limit?: string;
}

export type CounterEntry =
  | Roll
  | {
      readonly first?: Roll;
      readonly lasts?: "scene" | "story";
      readonly hidden?: boolean;
      readonly derived?: boolean;
    };

export interface ConditionFields {
  readonly effects?: readonly EffectEntry[];
  readonly endsWithSource?: boolean;
  readonly captive?: boolean;
  readonly lasts?: "scene" | "story";
}

export interface Declarations {
  readonly counters?: Readonly<Record<string, CounterEntry>>;
  readonly conditions?: Readonly<Record<string, readonly EffectEntry[] | ConditionFields>>;
}

/** A house rule, a power or a scene's rule: one effect, or a list of `effects`. */
export interface RuleEntry extends EffectEntry, Declarations {
  readonly name: string;
  /** What it does, in a sentence. `{amount}` stands for that parameter. */
  readonly about?: string;
  /** Each may stand for a value or a name anywhere in the entry, and hides a word of the language there. */
  readonly params?: Readonly<Record<string, ExpressionEntry>>;
  /** Tags that it asks about, which no weapon or step need have. */
  readonly tags?: readonly string[];
  readonly effects?: readonly EffectEntry[];
}

/** A ready entry; fields beside it win. */
export interface UsedRule extends Partial<RuleEntry> {
  readonly use: string;
}

export interface WeaponEntry {
  /** A catalogue weapon; fields beside it win. */
  readonly use?: string;
  readonly name?: string;
  /** A skill's name, or its value. */
  readonly skill?: string | number;
  /** `1d6+db`; for buckshot `4d6/2d6/1d6`. */
  readonly damage?: Roll;
  /** Where left out, bullets impale and nothing else does. */
  readonly impale?: boolean;
  readonly natural?: boolean;
  /** `fire`, `silver`, or any word that an effect asks about. */
  readonly tags?: readonly string[];
  /** `false` for what is owned and left at home. */
  readonly carried?: boolean;
  readonly penalty?: number;
  readonly difficulty?: DifficultyName;
  /** A thrown weapon or a bow: no firearm, and its bonus follows the `thrownBonus` switch. */
  readonly thrown?: boolean;
  /** Yards; for buckshot `10/20/50`; `STR/5` for a thrown weapon. */
  readonly range?: number | string;
  readonly shots?: number;
  readonly automatic?: boolean;
  /** Bullets in a burst: 2 or 3. */
  readonly burst?: number;
  readonly capacity?: number;
  readonly spare?: number;
  readonly magazine?: boolean;
  readonly malfunction?: number;
  readonly jams?: boolean;
}

export interface SpellEntry extends Declarations {
  /** A catalogue spell; fields beside it win. */
  readonly use?: string;
  /** The magic points put into a catalogue spell that takes any number. */
  readonly points?: number;
  readonly name?: string;
  readonly magicPoints?: number;
  readonly sanityCost?: Roll;
  readonly rounds?: number;
  readonly armor?: Roll;
  readonly damage?: Roll;
  readonly helplessRounds?: Roll;
  readonly sanityLoss?: string;
  readonly insanity?: Roll;
  /** What else it does, with `other` the target. */
  readonly do?: StepsEntry;
  /** Cast on oneself, unopposed. */
  readonly onSelf?: boolean;
}

export interface OrderEntry {
  /** `hp < 4`, `ally dying and foes <= 1`. */
  readonly when?: string;
  /** `flee`, `first aid`, `check`, `wait`, `attack`, `attack with machete`, `disarm`, `cast wrack`. */
  readonly do: string;
}

type Habit = "style" | "singleOut" | "stay" | "intoMelee" | "stance" | "shield" | "retreat" | "rescue";
/** These may also stand beside `tactics`. */
type Nature = Pick<Tactics, "morale" | "pursues" | "distance">;

export interface TacticsEntry extends Pick<Tactics, Habit>, Nature {
  readonly defend?: Tactics["defend"];
  readonly counter?: ManeuverGoal | "none";
  /** A way to pick one, or whom to single out. */
  readonly target?: string;
  readonly maneuver?: ManeuverGoal | "none";
  readonly maneuverSkill?: string;
  readonly weapon?: string;
  readonly shots?: Tactics["shots"];
  readonly aim?: boolean;
  readonly dive?: boolean;
  readonly fleeAtHp?: number;
  readonly waitFor?: string;
  readonly caution?: number;
  readonly breakBarriers?: boolean;
  readonly luckLimit?: number;
  readonly plan?: readonly OrderEntry[];
}

export interface CombatantEntry extends Readonly<Partial<Record<Characteristic, Roll>>>, Nature {
  readonly name?: string;
  readonly count?: number;
  readonly use?: string;
  readonly from?: string;
  readonly hp?: number;
  readonly db?: Roll;
  readonly build?: number;
  readonly mov?: number;
  readonly san?: number;
  readonly mp?: number;
  readonly age?: number;
  readonly mythos?: number;
  /** Dice are rolled for each hit. */
  readonly armor?: Roll;
  readonly hide?: Hide | "none";
  readonly regains?: number;
  /** Dice are rolled for each round. */
  readonly attacks?: Roll;
  /** `0/1d6`. */
  readonly sanityLoss?: string;
  readonly skills?: Readonly<Record<string, Roll>>;
  /** A string names a catalogue weapon. */
  readonly weapons?: readonly (string | WeaponEntry)[];
  readonly spells?: readonly (string | SpellEntry)[];
  /** A string names a ready power. */
  readonly powers?: readonly (string | UsedRule | RuleEntry)[];
  readonly tactics?: TacticsEntry;
  readonly now?: Omit<Position, "counters">;
  readonly hero?: boolean;
  readonly leader?: boolean;
  readonly readied?: boolean;
  readonly helpless?: boolean;
  readonly impaired?: boolean;
  readonly fearless?: boolean;
  readonly replace?: boolean;
  readonly neverOutnumbered?: boolean;
  readonly noKnockOut?: boolean;
  readonly noDodge?: boolean;
  readonly cover?: boolean;
}
