import type { ExpressionEntry, StepEntry, StepFields, StepsEntry } from "../catalog/entry.js";
import { formatDice, minimum, type Dice } from "../dice/dice.js";
import { DIFFICULTY_NAMES } from "../dice/levels.js";
import { parseDice } from "../dice/parse-dice.js";
import { Refusal } from "../refusal.js";
import { EXITS } from "../scenario/effect-words.js";
import type { Expression, Step, Tested, Whom } from "../scenario/effects.js";
import { TRIGGERS } from "../scenario/sanity.js";
import { quote, spelled } from "../suggest.js";
import { diceOf, readAssignment, readExpression } from "./expression.js";
import { Mistake, under } from "./mistake.js";
import { filledIn, grow, oneOf, skillIn, skillNamed, weaponIn, whomIn, type Scope } from "./scope.js";
import { refuseBareLevel, refuseShare } from "./slips.js";

/** Each kind of step, and the keys that may stand beside it. */
export const STEP_KEYS = {
  hurt: ["who", "tags", "armor"],
  heal: ["who"],
  recover: ["who"],
  revive: ["who"],
  shock: ["who", "mythos"],
  trigger: ["who"],
  exit: ["who"],
  check: ["who", "difficulty", "against", "with", "pass", "fail"],
  attack: ["who"],
  each: ["where", "pick", "do"],
  win: [],
  if: ["do", "else"],
} as const satisfies Partial<Record<keyof StepFields, readonly (keyof StepFields)[]>>;
type Verb = keyof typeof STEP_KEYS;
const VERBS = Object.keys(STEP_KEYS) as Verb[];

function isList(steps: StepsEntry): steps is readonly StepEntry[] {
  return Array.isArray(steps);
}

export function readSteps(written: StepsEntry | undefined, scope: Scope): Step[] {
  if (written === undefined) return [];
  if (!isList(written)) return [readStep(written, scope)];
  return written.map((step, at) => under([at], () => readStep(step, scope)));
}

/** Every step that is written as keys and values, at any depth. */
export function stepsWithin(written: StepsEntry | undefined): StepFields[] {
  if (written === undefined || typeof written === "string") return [];
  if (isList(written)) return written.flatMap(stepsWithin);
  return [written, ...[written.do, written.else, written.pass, written.fail].flatMap(stepsWithin)];
}

/** Dice and numbers alone, which never come out under 0. */
export function readDice(written: ExpressionEntry, scope: Scope, otherwise: string): Dice {
  const dice = diceOf(readExpression(written, scope));
  if (!dice) throw new Refusal(`${quote(String(written))} is more than dice and numbers. ${otherwise}`);
  if (minimum(dice) < 0) throw new Refusal(`${quote(formatDice(dice))} can come out under 0.`);
  // Each die was within the limits; their sum must be too.
  return parseDice(formatDice(dice));
}

function verbOf(written: StepFields): Verb {
  const keys = (Object.keys(written) as (keyof StepFields)[]).filter((key) => written[key] !== undefined);
  const verb = VERBS.find((one) => keys.includes(one));
  if (!verb) throw new Refusal(`this step does not say what it does. It needs one of: ${VERBS.join(", ")}.`);
  const allowed: readonly string[] = STEP_KEYS[verb];
  const stray = keys.find((key) => key !== verb && !allowed.includes(key));
  if (stray === undefined) return verb;
  const fix =
    stray === "if"
      ? `Write ${verb === "each" ? '"where"' : `"{ if: …, do: { ${verb}: … } }"`}.`
      : stray in STEP_KEYS
        ? "Make a list of two steps."
        : `It takes: ${allowed.join(", ") || "nothing else"}.`;
  throw new Mistake(`"${stray}" does not go with "${verb}". ${fix}`, undefined, [stray]);
}

function someone(typed: string, scope: Scope): Whom {
  const who = whomIn(filledIn(typed, scope), scope);
  if (who !== "scene") return who;
  throw new Refusal('the scene is nobody. Say "who": a name, or "other" under "each: everyone".');
}

function tested(written: ExpressionEntry, scope: Scope): Tested {
  const typed = filledIn(written, scope);
  if (spelled(typed, ["fighting"])) return "fighting";
  if (spelled(typed, ["sanity"])) return "sanity";
  const isNumber = spelled(typed, [...scope.counters, ...scope.conditions, "san", "mythos"]) !== undefined;
  const skill = isNumber ? undefined : skillNamed(typed, scope);
  return skill ?? (isNumber || /[-+*/(.\d]/.test(typed) ? readExpression(written, scope) : skillIn(typed, scope));
}

function lossOf(written: ExpressionEntry, scope: Scope): { readonly passed?: Dice; readonly failed: Dice } {
  const parts = filledIn(written, scope).split("/");
  const form = 'Write a Sanity loss like "0/1d6", or "1d6" for one with no check.';
  if (parts.length > 2) throw new Refusal(form);
  const [first, second] = parts.map((part) => readDice(part, scope, form));
  return second ? { passed: first, failed: second } : { failed: first! };
}

function crowdOf(typed: string, scope: Scope): Extract<Step, { step: "each" }>["of"] {
  const crowds = scope.hasSelf ? (["foes", "allies", "targets", "everyone"] as const) : (["everyone"] as const);
  const crowd = spelled(typed, crowds);
  const isSide = spelled(typed, scope.sides ?? []) !== undefined;
  const borne = scope.hasSelf && !isSide && spelled(typed, scope.conditions);
  // A table may well have targets of its own, which then hide ours.
  if (crowd && !(crowd === "targets" && (isSide || borne))) return crowd;
  if (borne) return { type: "counter", name: borne, who: "other" };
  return { side: oneOf(typed, [...new Set([...crowds, ...(scope.sides ?? [])])], "a side, or a word for several") };
}

/** Undefined for the owner's own side. */
function winnerIn(typed: string, { sides = [typed], hasSelf }: Scope): string | undefined {
  return hasSelf && spelled(typed, ["self"]) ? undefined : oneOf(typed, sides, "a side");
}

function readStep(written: StepEntry, scope: Scope): Step {
  grow(scope);
  if (typeof written === "string") return readAssignment(written, scope);
  const step = verbOf(written);
  const word = <Value>(key: keyof StepFields, read: (typed: string) => Value): Value =>
    under([key], () => read(filledIn(written[key] as ExpressionEntry, scope)));
  const formula = (key: Verb | "where" | "pick", within = scope): Expression =>
    under([key], () =>
      readExpression(written[key]!, within, key === "if" || key === "where" ? refuseBareLevel : refuseShare),
    );
  const steps = (key: "do" | "else" | "pass" | "fail", within = scope): Step[] =>
    under([key], () => readSteps(written[key], within));
  const who = (): Whom => under(written.who === undefined ? [] : ["who"], () => someone(written.who ?? "self", scope));
  const needs = (...keys: readonly (keyof StepFields)[]): void => {
    if (keys.every((key) => written[key] === undefined))
      throw new Refusal(`"${step}" needs ${keys.map((key) => `"${key}"`).join(" or ")}, to say what then happens.`);
  };
  switch (step) {
    case "hurt": {
      const tags = (written.tags ?? []).map((tag) => oneOf(filledIn(tag, scope), scope.tags, "a tag"));
      return { step, amount: formula(step), who: who(), tags, armor: written.armor ?? true };
    }
    case "heal":
    case "recover":
    case "revive":
      return { step, amount: formula(step), who: who() };
    case "shock":
      return {
        step,
        ...under([step], () => lossOf(written.shock!, scope)),
        who: who(),
        mythos: written.mythos ?? false,
      };
    case "trigger":
      return { step, of: word(step, (typed) => oneOf(typed, TRIGGERS, "a trigger")), who: who() };
    case "exit":
      return { step, how: word(step, (typed) => oneOf(typed, EXITS, "a way to leave a fight")), who: who() };
    case "check":
      needs("pass", "fail");
      if (written.with !== undefined && written.against === undefined)
        throw new Mistake('"with" is what "against" rolls. Add "against: other".', undefined, ["with"]);
      return {
        step,
        check: under([step], () => tested(written.check!, scope)),
        who: who(),
        difficulty:
          written.difficulty === undefined
            ? "regular"
            : word("difficulty", (typed) => oneOf(typed, DIFFICULTY_NAMES, "a difficulty")),
        ...(written.against !== undefined && { against: word("against", (typed) => someone(typed, scope)) }),
        ...(written.with !== undefined && { with: under(["with"], () => tested(written.with!, scope)) }),
        pass: steps("pass"),
        fail: steps("fail"),
      };
    case "attack": {
      if (!scope.hasSelf) throw new Refusal('the scene has no weapon. Use "check" and "hurt".');
      // A condition may come to anyone.
      const weapons = scope.hasSource ? scope.weapons : (scope.ownWeapons ?? scope.weapons);
      const weapon = word(step, (typed) => weaponIn(typed, weapons, "a weapon of its owner's", scope));
      return { step, weapon, ...(written.who !== undefined && { who: who() }) };
    }
    case "each": {
      needs("do");
      const inside = { ...scope, hasOther: true };
      return {
        step,
        of: word(step, (typed) => crowdOf(typed, scope)),
        ...(written.where !== undefined && { where: formula("where", inside) }),
        ...(written.pick !== undefined && { pick: formula("pick") }),
        do: steps("do", inside),
      };
    }
    case "win":
      return { step, side: word(step, (typed) => winnerIn(typed, scope)) };
    case "if":
      needs("do", "else");
      return { step, test: formula(step), do: steps("do"), else: steps("else") };
  }
}
