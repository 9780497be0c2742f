import type { ConditionFields, CounterEntry, EffectEntry, ExpressionEntry, RuleEntry } from "../catalog/entry.js";
import { LIMITS } from "../limits.js";
import { Refusal } from "../refusal.js";
import { OWN_WORDS, SCENE_TRIGGERS, SPANS, TAGS, TRIGGERS, type Trigger } from "../scenario/effect-words.js";
import type { Condition, Counter, Effect, Expression, Rule, Step } from "../scenario/effects.js";
import { fold, quote, spelled } from "../suggest.js";
import { CONSTANTS, readExpression, readTests } from "./expression.js";
import { Mistake, under } from "./mistake.js";
import { filledIn, grow, oneOf, type Scope, type Setting } from "./scope.js";
import { refuseBareLevel } from "./slips.js";
import { readDice, readSteps, stepsWithin } from "./steps.js";

// Written entries to rules.

/** States that a table may well define for itself. Its own then hides ours. */
const STATES =
  "position toTarget toCome guns dying dead helpless unaware dived readied held holding monster insane bout disabled phobia mania fighting";
const GRAMMAR = "and or not min max if self other source scene skills".split(" ");
const TAKEN = [
  ...Object.keys(OWN_WORDS).filter((word) => !STATES.split(" ").includes(word)),
  ...CONSTANTS.keys(),
  ...GRAMMAR,
  "round",
];

/** Refuses a name for a counter, condition, tag or parameter that an expression could not say. */
export function checkNewWord(name: string, taken: readonly string[] = TAKEN): void {
  if (spelled(name, taken)) throw new Refusal(`${quote(name)} is a word of the language. Choose another name.`);
  const isPlain = /^[\p{L}_][\p{L}\p{M}\p{N}_]*(?:[-'’ ][\p{L}\p{M}\p{N}_]+)*$/u.test(name) && fold(name) !== "";
  if (!isPlain || name.length > 60 || /(?:^| )(?:and|or|not|\d*d\d+)(?: |$)/i.test(name)) {
    throw new Refusal(`${quote(name)} cannot be a name. Use a few plain words, with no "and", "or", "not" or dice.`);
  }
}

function paramsOf({ params = {} }: RuleEntry): Map<string, ExpressionEntry> {
  return new Map(Object.entries(params).map(([name, value]) => [fold(name), value]));
}

function conditionFields(written: readonly EffectEntry[] | ConditionFields): ConditionFields {
  return Array.isArray(written) ? { effects: written } : (written as ConditionFields);
}

/** The tags that an entry declares or that its steps carry, in lower case. */
export function tagsOf(entry: RuleEntry): string[] {
  const borne = Object.values(entry.conditions ?? {}).flatMap((one) => conditionFields(one).effects ?? []);
  const steps = [entry, ...(entry.effects ?? []), ...borne].flatMap((effect) => stepsWithin(effect.do));
  const params = paramsOf(entry);
  return [entry, ...steps].flatMap(({ tags = [] }) => tags.map((tag) => filledIn(tag, { params }).toLowerCase()));
}

function scopeOf(entry: RuleEntry, setting: Setting): Scope {
  const [counters, conditions] = [Object.keys(entry.counters ?? {}), Object.keys(entry.conditions ?? {})];
  for (const name of Object.keys(entry.params ?? {})) under(["params", name], () => checkNewWord(name, GRAMMAR));
  for (const name of counters) under(["counters", name], () => checkNewWord(name));
  for (const name of conditions) {
    under(["conditions", name], () => {
      checkNewWord(name);
      if (spelled(name, counters)) throw new Refusal(`${quote(name)} is a counter too. Choose another name.`);
    });
  }
  const tags = tagsOf(entry);
  for (const tag of tags) under([], () => checkNewWord(tag));
  const outside = (names: readonly string[] = []): string[] =>
    names.filter((name) => !spelled(name, [...counters, ...conditions]));
  return {
    ...setting,
    tags: [...new Set([...TAGS, ...(setting.tags ?? []), ...tags])],
    counters: [...counters, ...outside(setting.counters)],
    conditions: [...conditions, ...outside(setting.conditions)],
    own: [...counters, ...conditions],
    params: paramsOf(entry),
    hasSelf: !setting.ofScene,
    hasOther: false,
    hasSource: false,
    size: { used: 0 },
  };
}

function readLimit(written: string, scope: Scope): NonNullable<Effect["limit"]> {
  const [, count = "", span = "scene"] =
    /^(.+?)(?: times?)?(?:(?: per | an? | each | ?\/ ?)(\w+))?$/i.exec(written) ?? [];
  const times = ["once", "twice"].indexOf(count.toLowerCase()) + 1 || Number(filledIn(count, scope));
  if (!Number.isInteger(times) || times < 1 || times > LIMITS.actions) {
    throw new Refusal(`write a limit like "1 per round", "2 per scene" or "1 per story", up to ${LIMITS.actions}.`);
  }
  return { times, per: oneOf(span.replace(/^(?:fight|chase)$/i, "scene"), SPANS, "a span") };
}

function readTrigger(typed: string, scope: Scope): Trigger {
  const trigger = oneOf(filledIn(typed, scope), Object.keys(TRIGGERS) as Trigger[], "a trigger");
  if (!scope.hasSelf && !SCENE_TRIGGERS.includes(trigger)) {
    const heard = SCENE_TRIGGERS.join(", ");
    throw new Refusal(`"${trigger}" never fires for the scene, which hears: ${heard}. Put this under houseRules.`);
  }
  return trigger;
}

function readEffect(written: EffectEntry, outer: Scope): Effect {
  grow(outer);
  if (written.on === undefined) throw new Refusal('this needs "on", to say when it happens, as in "on: turn".');
  const on = under(["on"], () => readTrigger(written.on!, outer));
  const scope = { ...outer, trigger: on, hasOther: TRIGGERS[on].other };
  const test =
    written.if === undefined ? undefined : under(["if"], () => readExpression(written.if!, scope, refuseBareLevel));
  const steps = under(["do"], () => readSteps(written.do, scope));
  if (steps.length === 0) throw new Refusal('this needs "do", to say what happens, as in "do: dice -= 1".');
  const limit = written.limit === undefined ? undefined : under(["limit"], () => readLimit(written.limit!, scope));
  return { on, ...(test && { if: test }), do: steps, ...(limit && { limit }) };
}

function readEffects(written: readonly EffectEntry[] = [], scope: Scope): Effect[] {
  return written.map((effect, at) => under([at], () => readEffect(effect, scope)));
}

function readCounter(name: string, written: CounterEntry, scope: Scope): Counter {
  const { first = 0, lasts = "scene", hidden, derived } = typeof written === "object" ? written : { first: written };
  const fix = `Begin it at 0, and add the effect { on: start, do: ${name} = ${first} }.`;
  const dice = under(typeof written === "object" ? ["first"] : [], () =>
    readDice(first, { ...scope, hasSelf: true }, fix),
  );
  return { name, first: dice, lasts, ...(hidden && { hidden }), ...(derived && { derived }) };
}

function readCondition(name: string, written: readonly EffectEntry[] | ConditionFields, scope: Scope): Condition {
  const { effects, captive, endsWithSource = false, lasts = "scene" } = conditionFields(written);
  const borne = { ...scope, hasSelf: true, hasSource: true };
  return {
    name,
    ...(captive && { captive }),
    lasts,
    endsWithSource,
    effects: under(Array.isArray(written) ? [] : ["effects"], () => readEffects(effects, borne)),
  };
}

const PLACEHOLDER = /\{([^{}]+)\}/g;

/** A part in square brackets is left out where all its parameters are 0. */
function aboutWith(about: string, { params }: Scope): string {
  const valueOf = (name: string): string => String(params.get(fold(name)) ?? `{${name}}`);
  const keptOf = (all: string, part: string): string => {
    const values = [...part.matchAll(PLACEHOLDER)].map(([, name]) => valueOf(name!));
    return values.length === 0 ? all : values.every((value) => value === "0") ? "" : part;
  };
  return about.replace(/\[([^[\]]*)\]/g, keptOf).replace(PLACEHOLDER, (_, name: string) => valueOf(name));
}

function declared(entry: RuleEntry, scope: Scope): Omit<Rule, "effects"> {
  const about = entry.about && aboutWith(entry.about, scope);
  return {
    name: entry.name,
    ...(about && { about }),
    counters: Object.entries(entry.counters ?? {}).map(([name, written]) =>
      under(["counters", name], () => readCounter(name, written, scope)),
    ),
    conditions: Object.entries(entry.conditions ?? {}).map(([name, written]) =>
      under(["conditions", name], () => readCondition(name, written, scope)),
    ),
  };
}

/** Checks a house rule, a power or a scene's rule. What is wrong with it is thrown as a `Mistake`. */
export function readRule(entry: RuleEntry, setting: Setting = {}): Rule {
  const scope = scopeOf(entry, setting);
  const loose = (["on", "if", "do", "limit"] as const).find((key) => entry[key] !== undefined);
  if (loose && entry.effects) {
    throw new Mistake(`"${loose}" cannot stand beside "effects". Move it into the list.`, undefined, [loose]);
  }
  const declares = Object.keys({ ...entry.counters, ...entry.conditions }).length > 0;
  const effects =
    loose || !(entry.effects?.length || declares)
      ? [under([], () => readEffect(entry, scope))]
      : under(["effects"], () => readEffects(entry.effects, scope));
  return { ...declared(entry, scope), effects };
}

/** A spell's `do`, with `other` its target, and a rule that holds the counters and conditions that it declares. */
export function readSpellSteps(entry: RuleEntry, setting: Setting = {}): { steps: Step[]; declares: Rule } {
  const scope = scopeOf(entry, setting);
  const steps = under(["do"], () => readSteps(entry.do, { ...scope, hasOther: true }));
  return { steps, declares: { ...declared(entry, scope), effects: [] } };
}

/** A plan's `when`. */
export function readWhen(written: string, setting: Setting = {}): Expression {
  return readTests(written, scopeOf({ name: "" }, setting));
}
