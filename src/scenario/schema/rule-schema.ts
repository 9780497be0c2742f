import * as z from "zod";
import type { ConditionFields, EffectEntry, RuleEntry, StepEntry, StepFields } from "../../../sim/catalog/entry.js";
import { HOUSE_RULES } from "../../../sim/catalog/house-rules.js";
import { POWERS } from "../../../sim/catalog/powers.js";
import { SCENE_RULES } from "../../../sim/catalog/scene-rules.js";
import { DIFFICULTY_NAMES } from "../../../sim/dice/levels.js";
import { SPLIT_AT_COMMA } from "../../../sim/language/syntax.js";
import { LIMITS } from "../../../sim/limits.js";
import { EXITS, TAGS, TRIGGERS } from "../../../sim/scenario/effect-words.js";
import { TRIGGERS as OBSESSIONS } from "../../../sim/scenario/sanity.js";
import { CHARACTERISTICS } from "../../../sim/scenario/skills.js";
import { didYouMean, namesOf, spelled } from "../../../sim/suggest.js";
import { entriesOf, findKey } from "../../text/keys.js";
import { either, fields, list, named, shorthand } from "./shapes.js";
import { choice, expected, flag, isBlank, text } from "./values.js";

// The shape of house rules, powers and scene rules. What their words mean is for sim/language to check.

const MOST_STEPS = 100;

/** Kept as typed, so that a column in it is a column in the file. */
function typed(what: string): z.ZodType<string | number | boolean> {
  const error = expected(what);
  return z.preprocess(
    (value) => (value === "" ? null : value),
    z.union([z.string(), z.number(), z.boolean()], { error }),
  );
}

const formula = typed("a number, dice or an expression");

/** Text, for which an editor offers these. A parameter may stand there too. */
const word = (usual: readonly string[]): z.ZodType<string> => text().meta({ examples: usual });

const ownWord = (key: string): string => key.normalize("NFC").replace(/\s+/g, " ").trim();

function record<Value>(item: z.ZodType<Value>, what: string): z.ZodType<Readonly<Record<string, Value>>> {
  return named(item, what, ownWord).transform((map) => Object.fromEntries(map));
}

/** `{ do: damage = min(damage, 1) }` comes from YAML with a key "1)". */
function unsplit<Value>(schema: z.ZodType<Value>): z.ZodType<Value> {
  return z.preprocess((value, context) => {
    const [rest] = entriesOf(value)?.find(([key, item]) => key.includes(")") && isBlank(item)) ?? [];
    if (rest !== undefined)
      context.addIssue({
        code: "custom",
        path: [rest],
        message: `this is cut off from its bracket. ${SPLIT_AT_COMMA}`,
      });
    return value;
  }, schema);
}

export const tagList = list(word(TAGS), LIMITS.tags, "tags");

/** Stands for `STEP`, which holds steps itself. */
const step = either<StepEntry>(() => STEP).meta({ $ref: "#/$defs/step" });
export const steps = list(step, MOST_STEPS, "steps");
const whom = word(["self", "other", "source"]);

const stepFields = fields(
  {
    hurt: formula.describe("Deals this much damage, as one blow"),
    heal: formula.describe("Gives back this many hit points"),
    recover: formula.describe("Gives back this much SAN"),
    revive: formula.describe("Gives one who is out, but not dead, this many hit points, and brings it back"),
    shock: text().describe("A Sanity check such as 0/1d6; with no slash, a loss with no check"),
    trigger: word(OBSESSIONS).describe("The object of a phobia or mania comes into sight"),
    exit: word(EXITS).describe("Leaves the fight in this way"),
    check: formula.meta({ examples: CHARACTERISTICS }).describe("Rolls a characteristic, a skill or a percentage"),
    attack: text().describe("Makes one attack with this weapon, at no cost in actions"),
    each: word(["foes", "allies", "targets", "everyone"]).describe(
      "Does the steps for each of these, or of a side, as other",
    ),
    win: text().describe("Decides the fight for this side"),
    if: formula.describe("Does the steps only where this holds"),
    who: whom.describe("To whom it happens: self, other, source or a name (self)"),
    tags: tagList.describe("What kind of damage it is, such as fire"),
    armor: flag.describe("false: armor does not count (true)"),
    mythos: flag.describe("The shock is of the Mythos (false)"),
    difficulty: word(DIFFICULTY_NAMES).describe("Of the check (regular)"),
    against: whom.describe("Who opposes the check"),
    with: formula.describe("What the opponent rolls (the same)"),
    where: formula.describe("Only those of whom this holds"),
    pick: formula.describe("Only this many, at random"),
    pass: steps.describe("What happens on a success"),
    fail: steps.describe("What happens on a failure"),
    do: steps.describe("What happens"),
    else: steps.describe("What happens otherwise"),
  } satisfies Record<keyof StepFields, z.ZodType>,
  {},
  (key) => (findKey(key, ["on", "limit"]) ? 'It belongs to the effect. Line it up with "do".' : undefined),
);

const assignment = z.string({ error: expected('a step, such as "dice -= 1" or "{ hurt: 1d6 }"') });
const mapStep = unsplit(stepFields);

export const STEP: z.ZodType<StepEntry> = either<StepEntry>(
  (value) => (entriesOf(value) ? mapStep : assignment),
  [assignment, mapStep],
) as z.ZodType<StepEntry>;

const EFFECT_FIELDS = {
  on: word(Object.keys(TRIGGERS)).describe("When it happens"),
  if: formula.describe("It happens only where this holds, such as: attacking and hp <= maxHp / 2"),
  do: steps.describe("What happens: one step or a list, such as: dice -= 1"),
  limit: word(["1 per round", "1 per scene", "1 per story"]).describe("How often it may fire for each owner"),
} satisfies Record<keyof EffectEntry, z.ZodType>;

function strayInEffect(key: string): string | undefined {
  if (findKey(key, ["when", "trigger"])) return 'Did you mean "on" or "if"?';
  if (findKey(key, ["then"])) return 'Did you mean "do"?';
  if (findKey(key, ["else"])) return 'It belongs to a step, as in "do: { if: …, do: …, else: … }".';
  const isStep = findKey(key, [
    "hurt",
    "heal",
    "recover",
    "revive",
    "shock",
    "exit",
    "check",
    "attack",
    "each",
    "win",
    "who",
  ]);
  return isStep && `It belongs to a step, as in "do: { ${isStep}: … }".`;
}

const effects = list(unsplit(fields(EFFECT_FIELDS, {}, strayInEffect)), MOST_STEPS, "effects");
const lasts = choice(["scene", "story"], "how long it can last").describe("The scene, or the whole story (scene)");
const first = text().describe("What it starts at: a number or dice (0)");

const conditionFields = fields({
  effects: effects.describe("What holds for whoever has it"),
  endsWithSource: flag.describe("It ends when the one who set it leaves the fight"),
  captive: flag.describe("Those who stay on a foe leave its bearer for last"),
  lasts,
} satisfies Record<keyof ConditionFields, z.ZodType>);

const condition = either<readonly EffectEntry[] | ConditionFields>(
  (value) => (entriesOf(value)?.some(([key]) => findKey(key, ["on", "do"])) === false ? conditionFields : effects),
  [effects, conditionFields],
);

const counterFields = fields({
  first,
  lasts,
  hidden: flag.describe("A replay does not tell of it"),
  derived: flag.describe("A position from a replay leaves it out, and its entry works it out afresh"),
});
const firstAlone = typed("a number or dice") as z.ZodType<string | number>;
const counter = either<string | number | z.output<typeof counterFields>>(
  (value) => (entriesOf(value) ? counterFields : firstAlone),
  [firstAlone, counterFields],
);

export const DECLARATION_FIELDS = {
  counters: record(counter, 'names and first values, such as "ward: 2d6"').describe("Numbers that each owner keeps"),
  conditions: record(condition, 'names and their effects, such as "stunned: []"').describe("States that count down"),
};

/** Either list may name any of these. Where two share a name, that of its own catalogue is meant. */
export const READY = {
  houseRules: [...HOUSE_RULES, ...POWERS, ...SCENE_RULES],
  powers: [...POWERS, ...HOUSE_RULES, ...SCENE_RULES],
};
const READY_NAMES = [...new Set(namesOf(READY.houseRules))];

export const RULE_FIELDS = {
  name: text().describe("What reports and paths call it"),
  use: choice(READY_NAMES, "a ready house rule or power").describe("A ready one; fields beside it win"),
  from: text(1_000).describe("A file of them, relative to this one"),
  enabled: flag.describe("false keeps it out of play until a path sets it on (true)"),
  about: text(1_000).describe("What it does, in a sentence, for reports"),
  params: record(formula, 'names and values, such as "amount: 2"').describe("Values that a path can change"),
  tags: tagList.describe("Tags that it asks about, though no weapon has them"),
  ...EFFECT_FIELDS,
  effects: effects.describe("Several effects, in place of on, if and do"),
  ...DECLARATION_FIELDS,
} satisfies Record<keyof RuleEntry | "use" | "from" | "enabled", z.ZodType>;

/** Reads `{ use: regeneration, amount: 3 }` as `{ use: regeneration, params: { amount: 3 } }`. */
function withParamsGathered(value: unknown): unknown {
  const pairs = entriesOf(value) ?? [];
  const [, use] = pairs.find(([key]) => findKey(key, ["use"])) ?? [];
  const name = typeof use === "string" && spelled(use, READY_NAMES);
  const known = READY.houseRules.flatMap((entry) => (entry.name === name ? Object.keys(entry.params ?? {}) : []));
  const loose = pairs.filter(([key]) => spelled(key, known) && !findKey(key, Object.keys(RULE_FIELDS)));
  if (loose.length === 0 || pairs.some(([key]) => findKey(key, ["params"]))) return value;
  return new Map([...pairs.filter((pair) => !loose.includes(pair)), ["params", new Map(loose)]]);
}

const ruleFields = fields(
  RULE_FIELDS,
  {},
  (key, names) =>
    strayInEffect(key) ??
    (spelled(key, READY_NAMES)
      ? `Write "- { use: ${key}, params: { … } }".`
      : didYouMean(key, names).replace(/^Choose/, 'A parameter goes under "params". Otherwise choose')),
);

export const ruleSchema = unsplit(z.preprocess(withParamsGathered, shorthand("use", ruleFields)));
export const ruleList = list(ruleSchema, LIMITS.entries, "entries");

export type WrittenRule = z.output<typeof ruleFields>;
