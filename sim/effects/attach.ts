import { HIDE_POWERS, MADNESS_RULES, PULP_HERO_RULES, PULP_RULES, regaining, WARD } from "../catalog/built-in.js";
import type { RuleEntry } from "../catalog/entry.js";
import { flag } from "../flag.js";
import { readRule } from "../language/rule.js";
import type { Character } from "../rules/character.js";
import { Hook, NO_SLOT, OwnedEffect, type CompiledEffect, type Threshold } from "../rules/hooks.js";
import type { Scene } from "../rules/scene.js";
import type { Combatant } from "../scenario/combatant.js";
import type { Span } from "../scenario/effect-words.js";
import type { Condition, Effect, Expression, Rule } from "../scenario/effects.js";
import type { CharacterSlot } from "../state/slots.js";
import { Lifetime } from "../state/state.js";
import type { Sources } from "./assignment.js";
import { compileExpression, factBit, slotOf } from "./expressions.js";
import { forecastOf } from "./forecast.js";
import { grainsOf } from "./grain.js";
import { compileSteps } from "./steps.js";
import { thresholdOf } from "./threshold.js";
import { nodesIn, setsCounter, Usage } from "./usage.js";

export const LIFETIMES: Record<Span, Lifetime> = {
  round: Lifetime.Round,
  scene: Lifetime.Scene,
  story: Lifetime.Story,
};

const builtIns = new Map<string, Rule>();

function builtIn(entry: RuleEntry): Rule {
  const key = JSON.stringify(entry);
  if (!builtIns.has(key)) builtIns.set(key, readRule(entry));
  return builtIns.get(key)!;
}

/** What a sheet's fields and the switches stand for. */
function builtInsOf({ hide, regains, spells, hero }: Combatant, { rules }: Scene): Rule[] {
  return [
    ...(rules.luck === "pulp" ? [...PULP_RULES, ...(hero ? PULP_HERO_RULES : [])] : []),
    ...(hide ? [HIDE_POWERS[hide]] : []),
    ...(regains > 0 ? [regaining(regains)] : []),
    ...(spells.some(({ armor }) => armor) ? [WARD] : []),
  ].map(builtIn);
}

/** Its powers, and what its spells do beyond their fields. */
export function powersOf({ powers = [], spells }: Combatant): Rule[] {
  const cast = spells.flatMap(({ name, do: steps }): Rule[] =>
    steps ? [{ name, effects: [{ on: "action", do: steps }], counters: [], conditions: [] }] : [],
  );
  return [...powers, ...cast];
}

/** What a scene is told beside what its characters bring. */
export interface SceneRules {
  readonly sceneRules: readonly Rule[];
  /** Entries of other scenes, whose story-long conditions may be carried into this one. */
  readonly lasting: readonly Rule[];
  /** Whether a bout, a phobia or a mania can be in play though no effect brings one. */
  readonly maddens: boolean;
}

/** A condition, as the turns see it. */
export interface Affliction {
  readonly slot: CharacterSlot;
  readonly source: CharacterSlot | typeof NO_SLOT;
}

interface Triggered {
  readonly written: Effect;
  readonly effect: CompiledEffect;
}

/** The effects of one scene, compiled and hung on their owners' hooks. */
export class SceneEffects {
  /** Of the built-in entries too. */
  readonly usage: Usage;
  /** Whether the scenario has any entry of its own here. */
  readonly any: boolean;
  readonly afflictions: readonly Affliction[];
  /** The scenario's own entries, by who has them. */
  readonly owned: ReadonlyMap<Character, readonly Rule[]>;

  private readonly sources: Sources;
  private readonly hidden: ReadonlySet<string>;
  private readonly compiled = new Map<Rule, Triggered[]>();

  constructor(
    private readonly scene: Scene,
    { sceneRules, lasting, maddens }: SceneRules,
  ) {
    const { trial, characters, keeper } = scene;
    const houseRules = trial.heading.houseRules ?? [];
    const powers = characters.map(({ spec }) => powersOf(spec));
    const written = [...new Set([...houseRules, ...powers.flat(), ...sceneRules, ...lasting])];
    const own = new Usage(written);
    const mad = maddens || own.steps.has("shock") || own.steps.has("trigger") || own.mentions("phobia", "mania");
    const madness = mad ? MADNESS_RULES.map(builtIn) : [];
    const builtIns = characters.map(({ spec }) => [
      ...(spec.sanityLoss || spec.fearless ? [] : madness),
      ...builtInsOf(spec, scene),
    ]);
    const all = [...new Set([...written, ...builtIns.flat()])];
    const conditions = conditionsIn(written);
    this.any = written.length > 0;
    this.usage = new Usage([...all, ...characters.flatMap(({ tactics }) => tactics.plan.flatMap(({ when }) => when))]);
    this.owned = new Map([
      [keeper, sceneRules],
      ...characters.map((who, at) => [who, [...houseRules, ...powers[at]!]] as const),
    ]);
    const goneThrough = nodesIn(written).map(({ of }) => (of as { name?: string } | undefined)?.name);
    const keepsSource = (one: Condition): boolean => asksForSource(one) || goneThrough.includes(one.name);
    this.sources = new Map(
      conditions.map(([, one]) => [one.name, one.endsWithSource ? "ends it" : keepsSource(one) ? "kept" : "forgotten"]),
    );
    this.hidden = new Set(all.flatMap(({ counters }) => counters).flatMap(({ name, hidden }) => (hidden ? name : [])));
    this.afflictions = conditions.map(([, condition]) => this.declare(condition));

    const borne = conditions.flatMap(([rule, { name, effects }], at) =>
      effects.map((effect, place) =>
        this.compile(effect, rule.name, `condition ${name}, ${place}`, true, this.afflictions[at]),
      ),
    );
    const effectsOf = (rules: readonly Rule[], counted: boolean): Triggered[] =>
      rules.flatMap((rule) => this.effectsOf(rule, counted));
    if (sceneRules.length > 0) (trial.sceneCounters ??= trial.state.claim(trial.layout)).bind(keeper);
    hang(keeper, effectsOf(sceneRules, true));
    scene.grains = grainsOf(all, this.usage, scene);
    scene.uses.falls = this.usage.hears("down", "ally down", "foe down", "ally dies", "death");
    scene.uses.endsBouts = this.usage.changes.has("bout");
    scene.uses.seesBouts = this.usage.mentions("bout");
    scene.uses.limits = this.usage.hasLimits;
    characters.forEach((who, at) => {
      hang(who, [
        ...effectsOf(houseRules, true),
        ...effectsOf(builtIns[at]!, false),
        ...effectsOf(powers[at]!, true),
        ...borne,
      ]);
      who.tactics.plan.forEach(({ when }, place) => {
        if (when.length > 0) who.orders[place]!.test = this.orderTest(when, who);
      });
      who.awaitsDying = flag(who.tactics.plan.every(({ when }) => isAllyDying(conjuncts(when[0])[0])));
      const mayBuy = who.sheet.spec.tactics.luckLimit > 0 || this.usage.changes.has("luckLimit");
      who.spendsLuck = scene.rules.luck !== "none" && mayBuy;
      who.watchesDice = who.spendsLuck || scene.grains !== undefined;
      who.listen();
    });
    for (const side of scene.sides) {
      side.bereaved = side.members.filter(({ on }) => on["ally dies"]);
      side.mourners = characters.flatMap((one) => {
        const hook = one.on[one.side === side ? "ally down" : "foe down"];
        return hook ? { one, hook } : [];
      });
    }
  }

  /** An effect that is asked whether it holds, and is never run. */
  private orderTest(operands: readonly Expression[], who: Character): OwnedEffect {
    const test = { type: "operation", operator: "and", operands } as const;
    const { effect } = this.compile({ on: "turn", if: test, do: [] }, "plan", "plan", false);
    return new OwnedEffect(effect, who, who.streams.for("plan"));
  }

  private declare({ name, lasts, endsWithSource, captive, effects }: Condition): Affliction {
    const { trial, bonds, captivities } = this.scene;
    const slot = trial.counter(name, LIFETIMES[lasts]);
    if (captive) captivities.push(slot);
    if (endsWithSource)
      bonds.push({
        condition: slot,
        source: trial.sourceOf(name),
        isHold: effects.some(({ on }) => on === "disengage"),
      });
    return { slot, source: this.sources.get(name) === "forgotten" ? NO_SLOT : trial.sourceOf(name) };
  }

  private effectsOf(rule: Rule, counted: boolean): Triggered[] {
    if (counted) this.scene.trial.scoresheet.occurrences(`fired.${rule.name}`, "mean");
    // A power may have the name of a house rule, and has a limit of its own.
    const key = this.scene.trial.heading.houseRules?.includes(rule) ? `house rule ${rule.name}` : rule.name;
    if (!this.compiled.has(rule))
      this.compiled.set(
        rule,
        rule.effects.map((effect, place) => this.compile(effect, rule.name, `${key} ${place}`, counted)),
      );
    return this.compiled.get(rule)!;
  }

  private compile(written: Effect, name: string, key: string, counted: boolean, borne?: Affliction): Triggered {
    const { on: _on, limit, ...effect } = written;
    const { scene, sources, hidden } = this;
    const { trial } = scene;
    const { guard, facts, threshold, rest } = splitTest(effect.if, scene, borne?.slot);
    return {
      written,
      effect: {
        name,
        guard: guard ?? NO_SLOT,
        isBorne: borne !== undefined,
        facts,
        threshold,
        source: borne?.source ?? NO_SLOT,
        test: rest && compileExpression(rest, scene),
        steps: compileSteps(effect.do, { scene, name, sources, hidden }),
        // Two scenes may each have an entry of one name.
        fired: limit
          ? trial.slot(`firings of ${key} per ${limit.per}: ${JSON.stringify(effect)}`, LIFETIMES[limit.per])
          : NO_SLOT,
        limit: limit?.times ?? 0,
        firings: counted ? trial.scoresheet.occurrences(`fired.${name}`, "mean") : undefined,
      },
    };
  }
}

/** Each once, in the order that they are declared, with an entry that declares it: one that brings it on, if any does. */
function conditionsIn(rules: readonly Rule[]): (readonly [Rule, Condition])[] {
  const all = rules.flatMap((rule) => rule.conditions.map((condition) => [rule, condition] as const));
  return [...new Set(all.map(([, { name }]) => name))].map((name) => {
    const declaring = all.filter(([, other]) => other.name === name);
    return declaring.find(([{ effects }]) => setsCounter(effects, name)) ?? declaring[0]!;
  });
}

function asksForSource({ effects }: Condition): boolean {
  return nodesIn(effects).some(({ who, against }) => who === "source" || against === "source");
}

/** Facts, a flag and a comparison at the head of an `and` are tested without a call, which is how most effects are passed over. */
function splitTest(
  test: Expression | undefined,
  scene: Scene,
  guard: CharacterSlot | undefined,
): { guard: CharacterSlot | undefined; facts: number; threshold: Threshold | undefined; rest: Expression | undefined } {
  const operands = conjuncts(test);
  let facts = 0;
  for (let [head] = operands; head; [head] = operands) {
    const isFlag = guard === undefined && (head.type === "own" || head.type === "counter") && head.who === "self";
    if (head.type === "fact") facts |= factBit(head.word);
    else if (!isFlag || (guard = slotOf(head, scene)) === undefined) break;
    operands.shift();
  }
  const threshold = thresholdOf(operands[0], scene);
  if (threshold) operands.shift();
  return {
    guard,
    facts,
    threshold,
    rest: operands.length > 1 ? { type: "operation", operator: "and", operands } : operands[0],
  };
}

function conjuncts(test: Expression | undefined): Expression[] {
  if (test === undefined) return [];
  return test.type === "operation" && test.operator === "and" ? test.operands.flatMap(conjuncts) : [test];
}

function isAllyDying(test: Expression | undefined): boolean {
  return test?.type === "own" && test.word === "allyDying" && test.who === "self";
}

function hang(owner: Character, all: readonly Triggered[]): void {
  for (const trigger of new Set(all.map(({ written }) => written.on))) {
    const effects = all.filter(({ written }) => written.on === trigger);
    const owned = effects.map(
      ({ effect }) => new OwnedEffect(effect, owner, owner.streams.for(`effect ${effect.name}`)),
    );
    const written = effects.map((one) => one.written);
    owner.on[trigger] = new Hook(owned, trigger === "opposed" ? forecastOf(owned, written, owner.scene) : undefined);
  }
}
