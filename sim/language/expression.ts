import type { ExpressionEntry } from "../catalog/entry.js";
import { fixed, isRolled, plus, times, type Dice } from "../dice/dice.js";
import { LEVEL_NAMES } from "../dice/levels.js";
import { Refusal } from "../refusal.js";
import {
  CHOICES,
  FACTS,
  FOREVER,
  OWN_WORDS,
  SCENE_WORDS,
  TAGS,
  TRIGGERS,
  type OwnWord,
  type PendingWord,
  type Trigger,
} from "../scenario/effect-words.js";
import type { Expression, Step, Variable, Whom } from "../scenario/effects.js";
import { MYTHOS_SKILL } from "../scenario/skills.js";
import { closest, fold, quote, spelled } from "../suggest.js";
import { atColumn, Mistake } from "./mistake.js";
import { filledIn, grow, oneOf, skillIn, skillNamed, weaponIn, whomIn, type Scope } from "./scope.js";
import { refuseBareLevel, refuseSlips, refuseStepSlips } from "./slips.js";
import { parseAssignment, parseExpression, parseTests, type Joins, type Phrase, type Syntax } from "./syntax.js";

// Syntax trees to expressions, in which every word is known where it stands.

const OWN = Object.keys(OWN_WORDS) as OwnWord[];
const ALL_TRIGGERS = Object.keys(TRIGGERS) as Trigger[];
const PENDING = [...new Set(ALL_TRIGGERS.flatMap(pendingAt))];

export const CONSTANTS: ReadonlyMap<string, number> = new Map([
  ...LEVEL_NAMES.map((name, level) => [name, level] as const),
  ...Object.entries({ forever: FOREVER, always: 1, true: 1, false: 0 }),
]);

const OTHER_SPELLINGS = new Map(
  Object.entries({
    armour: "armor",
    defense: "defence",
    defenses: "defences",
    defenselevel: "defenceLevel",
    defenseskill: "defenceSkill",
    defenseroll: "defenceRoll",
    manoeuvre: "maneuver",
    hitpoints: "hp",
    sanity: "san",
  }),
);

/** What is compared with quoted names, and not with numbers. */
type Kind = keyof typeof CHOICES | "check" | "weapon" | "side";
const EXAMPLES: Record<Kind, string> = {
  defence: "dodge",
  targets: "allies",
  how: "first aid",
  purpose: "fighting",
  check: "con",
  weapon: "bite",
  side: "party",
};

/** Whether the language has a meaning of its own for a word, anywhere. */
export function isWord(name: string): boolean {
  return spelled(name, [...OWN, ...PENDING, ...FACTS, ...TAGS, ...SCENE_WORDS]) !== undefined;
}

function pendingAt(trigger?: Trigger): readonly PendingWord[] {
  return trigger ? [...TRIGGERS[trigger].changes, ...TRIGGERS[trigger].reads] : [];
}

function kindOf(value: Expression): Kind | undefined {
  const word = value.type === "pending" || value.type === "own" ? value.word : "";
  return Object.hasOwn(EXAMPLES, word) ? (word as Kind) : undefined;
}

function triggersWhere(holds: (trigger: Trigger) => boolean): string {
  return ALL_TRIGGERS.filter(holds).join(", ");
}

function joinsIn(scope: Scope): Joins {
  return (run) =>
    spelled(run, [...OWN, ...FACTS, "fight-back"]) !== undefined ||
    scope.params.has(fold(run)) ||
    [scope.names, scope.counters, scope.conditions, scope.tags, scope.skills?.all ?? ["rifle/shotgun"]].some((names) =>
      names?.some((name) => name.toLowerCase().includes(run.toLowerCase())),
    );
}

function counterNamed(word: string, who: Whom, scope: Scope): Variable | undefined {
  const name = spelled(word, scope.counters) ?? spelled(word, scope.conditions);
  return name === undefined ? undefined : { type: "counter", name, who };
}

function unknown(typed: string, words: readonly string[], scope: Scope): never {
  const skill = scope.skills && skillNamed(typed, scope);
  const owner = spelled(typed, [...(scope.names ?? []), "other", "source"]);
  const near = skill ? `skills.${skill}` : owner ? `${owner}.up` : closest(typed, words);
  const fix = near ? `Did you mean ${quote(near)}?` : 'If it is your own, declare it under "counters" or "conditions".';
  throw new Refusal(`unknown word ${quote(typed)}. ${fix}`);
}

/** A word with nobody's name before it. The nearest meaning hides the others. */
function bareWord(typed: string, scope: Scope): Expression {
  const { trigger } = scope;
  const word = OTHER_SPELLINGS.get(fold(typed)) ?? typed;
  const pending = spelled(word, pendingAt(trigger));
  if (pending) return { type: "pending", word: pending };
  const isScenes = !scope.hasSelf || (scope.ofScene && spelled(typed, scope.counters) !== undefined);
  const counter = counterNamed(typed, isScenes ? "scene" : "self", scope);
  if (counter && !scope.hasSelf && spelled(typed, scope.conditions)) {
    throw new Refusal(`the scene bears no condition. Say whose, as in "other.${typed}" under "each: everyone".`);
  }
  const hasFacts = trigger !== undefined && TRIGGERS[trigger].facts;
  // Another entry's "poison" does not hide the language's.
  const isOurs = hasFacts && spelled(word, [...FACTS, ...TAGS]) && !spelled(typed, scope.own);
  if (counter && !isOurs) return counter;
  const [fact, tag] = [spelled(word, FACTS), spelled(typed, scope.tags)];
  const found: Expression[] = [];
  if (fact) found.push({ type: "fact", word: fact });
  if (tag) found.push({ type: "tag", name: tag });
  if (hasFacts && found.length > 0)
    return found[1] ? { type: "operation", operator: "or", operands: found } : found[0]!;
  const value = CONSTANTS.get(fold(word));
  if (value !== undefined) return { type: "number", value };
  const ofScene = spelled(word, SCENE_WORDS);
  if (ofScene) return { type: "scene", word: ofScene };
  if (spelled(word, OWN)) return wordOf(scope.hasSelf ? "self" : "scene", word, scope);
  const elsewhere = spelled(word, PENDING);
  if (elsewhere || found.length > 0) {
    const there = triggersWhere((one) => (elsewhere ? pendingAt(one).includes(elsewhere) : TRIGGERS[one].facts));
    throw new Refusal(`${quote(typed)} is not known ${trigger ? `at "${trigger}"` : "here"}, only at: ${there}.`);
  }
  const { params, counters, conditions, tags } = scope;
  const nearby = [...params.keys(), ...counters, ...conditions, ...pendingAt(trigger), ...OWN, ...SCENE_WORDS];
  return unknown(typed, [...nearby, ...CONSTANTS.keys(), ...FACTS, ...tags, ...PENDING], scope);
}

function wordOf(who: Whom, typed: string, scope: Scope): Variable {
  const counter = counterNamed(typed, who, scope);
  if (counter) return counter;
  const word = spelled(OTHER_SPELLINGS.get(fold(typed)) ?? typed, OWN);
  if (word && who === "scene") throw new Refusal(ownerless(word, scope));
  if (word) return { type: "own", word, who };
  if (spelled(typed, [...PENDING, ...FACTS, ...SCENE_WORDS, ...scope.tags])) {
    throw new Refusal(`${quote(typed)} belongs to nobody. Write it with no name before it.`);
  }
  return unknown(typed, [...scope.counters, ...scope.conditions, ...OWN], scope);
}

function ownerless(word: string, { names }: Scope): string {
  return `the scene has no ${quote(word)}. Say whose: "${names?.[0] ?? "Ada"}.${word}", or "other.${word}" under "each".`;
}

function lookUp({ parts }: Phrase, scope: Scope): Expression {
  const [last, before] = [parts.at(-1)!, parts.slice(0, -1)];
  if (before.length === 0) return bareWord(last, scope);
  if (before.length === 1 && fold(before[0]!) === "weapon") {
    const words = PENDING.filter((word) => word.startsWith("weapon."));
    return bareWord(oneOf(parts.join("."), words, "known"), { ...scope, counters: [], conditions: [] });
  }
  const isSkill = /^skills?$/i.test(before.at(-1)!);
  const who = whomIn((isSkill ? before.slice(0, -1) : before).join(". ") || "self", scope);
  if (!isSkill) return wordOf(who, last, scope);
  if (who === "scene") throw new Refusal(ownerless(`skills.${last}`, scope));
  const name = fold(last) === "fighting" ? "fighting" : skillIn(filledIn(last, scope), scope);
  const word = name === MYTHOS_SKILL ? "mythos" : spelled(name, OWN);
  return word ? { type: "own", word, who } : { type: "skill", name, who };
}

function paramOf(node: Syntax, scope: Scope): ExpressionEntry | undefined {
  return node.type === "phrase" && node.parts.length === 1 ? scope.params.get(fold(node.parts[0]!)) : undefined;
}

/** What a phrase stands for, where that is compared with names. */
function namedValue(node: Syntax, scope: Scope): Expression | undefined {
  if (node.type !== "phrase" || paramOf(node, scope) !== undefined) return undefined;
  const last = node.parts.at(-1)!;
  if (!Object.hasOwn(EXAMPLES, OTHER_SPELLINGS.get(fold(last)) ?? fold(last))) return undefined;
  const value = atColumn(node.column, () => lookUp(node, scope));
  return kindOf(value) && value;
}

function nameOf(kind: Kind, typed: string, scope: Scope): Expression {
  switch (kind) {
    case "check":
      return { type: "name", of: kind, name: /^san(ity)?$/i.test(typed) ? "sanity" : skillIn(typed, scope) };
    case "weapon":
      return { type: "name", of: kind, name: weaponIn(typed, scope.weapons, "a weapon of anyone here", scope) };
    case "side":
      return { type: "name", of: kind, name: oneOf(typed, scope.sides ?? [typed], "a side") };
    default: {
      const choices: readonly string[] = CHOICES[kind];
      return { type: "number", value: choices.indexOf(oneOf(typed, choices, `a choice for "${kind}"`)) };
    }
  }
}

function checkName(node: Syntax, kind: Kind, scope: Scope): Expression {
  grow(scope);
  if (node.type === "operation" && node.operator === "if") {
    const operands = node.operands.map((one, at) => (at === 0 ? checkNumber(one, scope) : checkName(one, kind, scope)));
    return { type: "operation", operator: "if", operands };
  }
  const value = namedValue(node, scope);
  if (value && kindOf(value) === kind) return value;
  const bare = node.type === "phrase" && node.parts.length === 1 ? filledIn(node.parts[0]!, scope) : undefined;
  const typed = node.type === "quoted" ? node.text : bare;
  if (typed === undefined || value) throw new Mistake(needsName(kind), node.column);
  return atColumn(node.column, () => nameOf(kind, typed, scope));
}

function needsName(kind: Kind): string {
  return `"${kind}" goes with a name in quotes, as in: ${kind} = "${EXAMPLES[kind]}".`;
}

function checkNumber(node: Syntax, scope: Scope): Expression {
  grow(scope);
  switch (node.type) {
    case "number":
      return { type: "number", value: node.value };
    case "dice":
      return { type: "dice", dice: node.dice };
    case "quoted":
      throw new Mistake(`a name in quotes is only compared with: ${Object.keys(EXAMPLES).join(", ")}.`, node.column);
    case "phrase": {
      const param = paramOf(node, scope);
      if (param !== undefined) {
        const read = (): Expression => readExpression(param, { ...scope, params: new Map() });
        return atColumn(node.column, read, `the parameter ${quote(node.parts[0]!)} is ${quote(String(param))}: `);
      }
      const value = atColumn(node.column, () => lookUp(node, scope));
      const kind = kindOf(value);
      if (kind) throw new Mistake(needsName(kind), node.column);
      return value;
    }
    case "operation": {
      const { operator, operands } = node;
      const named = operator === "=" || operator === "!=" ? operands.map((one) => namedValue(one, scope)) : [];
      const kind = named.map((value) => value && kindOf(value)).find(Boolean);
      const checked = operands.map((one) => (kind ? checkName(one, kind, scope) : checkNumber(one, scope)));
      refuseSlips(
        operator,
        operands.filter((one) => !isOwnName(one, scope)),
      );
      return { type: "operation", operator, operands: checked };
    }
  }
}

/** A parameter, counter or condition, which hides the language's word. */
function isOwnName(node: Syntax, scope: Scope): boolean {
  return (
    node.type === "phrase" && (paramOf(node, scope) ?? counterNamed(node.parts.at(-1)!, "self", scope)) !== undefined
  );
}

/** `refuse` looks for the slips that are made where it stands. */
export function readExpression(written: ExpressionEntry, scope: Scope, refuse?: (node: Syntax) => void): Expression {
  const node = parseExpression(String(written), joinsIn(scope));
  if (!isOwnName(node, scope)) refuse?.(node);
  return checkNumber(node, scope);
}

/** As `readExpression`, and a comma means `and`. */
export function readTests(written: string, scope: Scope): Expression {
  const node = parseTests(written, joinsIn(scope));
  if (!isOwnName(node, scope)) refuseBareLevel(node);
  return checkNumber(node, scope);
}

/** Undefined for an expression that is more than a sum of dice and numbers. */
export function diceOf(value: Expression): Dice | undefined {
  if (value.type === "number") return fixed(value.value);
  if (value.type === "dice") return value.dice;
  if (value.type !== "operation" || value.operands.length !== 2) return undefined;
  const [left, right] = value.operands.map(diceOf);
  if (!left || !right) return undefined;
  if (value.operator === "+" || value.operator === "-")
    return plus(left, times(right, value.operator === "+" ? 1 : -1));
  if (value.operator !== "*" || (isRolled(left) && isRolled(right))) return undefined;
  return isRolled(left) ? times(left, right.flat) : times(right, left.flat);
}

const STEPS_THAT_CHANGE: Partial<Record<OwnWord, string>> = {
  hp: 'Use "{ hurt: 1d6 }" or "{ heal: 1d6 }".',
  san: 'Use "{ shock: 1d6 }" or "{ recover: 1d6 }".',
  up: 'Use "{ exit: unconscious }" or "{ revive: 1 }".',
  dead: 'Use "{ exit: dead }".',
  db: 'Change "damage" at "deal damage".',
  fighting: 'Change "skill" at "roll".',
};

function variableOf(target: Phrase, scope: Scope): Variable {
  const typed = quote(target.parts.join("."));
  if (paramOf(target, scope) !== undefined) throw new Refusal(`${typed} is a parameter here, and cannot be changed.`);
  const value = lookUp(target, scope);
  if (value.type === "counter" || value.type === "skill") return value;
  if (value.type === "own") {
    if (value.word === "maxHp" && scope.trigger !== "start") throw new Refusal('"maxHp" can change only at "start".');
    if (OWN_WORDS[value.word]) return value;
    throw new Refusal(`${typed} cannot be set. ${STEPS_THAT_CHANGE[value.word] ?? "It can only be asked about."}`);
  }
  if (value.type !== "pending") throw new Refusal(`${typed} cannot be set. It can only be asked about.`);
  const changed = (trigger: Trigger): boolean => TRIGGERS[trigger].changes.some((word) => word === value.word);
  if (changed(scope.trigger!)) return value as Variable;
  const there = triggersWhere(changed);
  throw new Refusal(
    `${typed} cannot be changed ${there ? `at "${scope.trigger}", only at: ${there}` : "by an effect"}.`,
  );
}

/** Reads `dice -= 1` or `defence = "none"`. */
export function readAssignment(written: string, scope: Scope): Step {
  const { target, operator, value: node } = parseAssignment(written, joinsIn(scope));
  const variable = atColumn(target.column, () => variableOf(target, scope));
  const kind = kindOf(variable);
  if (kind && operator) throw new Mistake(needsName(kind), target.column);
  refuseStepSlips({ target, operator, value: node });
  const value = kind ? checkName(node, kind, scope) : checkNumber(node, scope);
  const isZero = !operator && value.type === "number" && value.value === 0;
  if (variable.type === "own" && variable.word === "bout" && !isZero)
    throw new Mistake('a bout can only be ended, by "bout = 0". A "shock" step may bring one.', target.column);
  return {
    step: "set",
    variable,
    value: operator ? { type: "operation", operator, operands: [variable, value] } : value,
  };
}
