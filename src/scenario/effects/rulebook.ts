import type { RuleEntry } from "../../../sim/catalog/entry.js";
import { SCENE_RULES } from "../../../sim/catalog/scene-rules.js";
import { WEAPONS } from "../../../sim/catalog/weapons.js";
import { nodesIn } from "../../../sim/effects/usage.js";
import { isWord } from "../../../sim/language/expression.js";
import { Mistake } from "../../../sim/language/mistake.js";
import { readRule, readSpellSteps, readWhen, tagsOf } from "../../../sim/language/rule.js";
import type { Setting } from "../../../sim/language/scope.js";
import { LIMITS } from "../../../sim/limits.js";
import type { Combatant } from "../../../sim/scenario/combatant.js";
import { TAGS } from "../../../sim/scenario/effect-words.js";
import type { Expression, Rule } from "../../../sim/scenario/effects.js";
import { UNARMED } from "../../../sim/scenario/weapon.js";
import { canonicalSkill, SKILL_NAMES } from "../../text/skill-names.js";
import { Refusal } from "../../../sim/refusal.js";
import { didYouMean, namesOf, quote, spelled } from "../../../sim/suggest.js";
import type { Place } from "../source/place.js";
import { Declarations, type Meaning, type Speaker } from "./declarations.js";
import { entryOf, type Listed } from "./entries.js";
import { warnOfSceneCounters } from "./scene-counters.js";
import { whyIdle, whyNever, type RuleList, type Stage } from "./stages.js";

/** A combatant, as far as entries have to do with it. */
export interface Owner extends Pick<Combatant, "name" | "weapons" | "skills" | "spells"> {
  readonly powers: readonly Listed[];
  /** Each of its spells that has steps or declarations, in the form of an entry. */
  readonly spellSteps: readonly Listed[];
  readonly stages: readonly Stage[];
}

interface Reading {
  readonly listed: Listed;
  readonly entry: RuleEntry;
  readonly stages: readonly Stage[];
  readonly owner?: Owner;
  readonly form: "houseRules" | "sceneRules" | "powers" | "spell";
}

/** Runs `read`, and records a mistake where it stands under `place`. */
export function located<Value>(place: Place, read: () => Value): Value | undefined {
  return place.attempt(() => {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      const isName = error.path.length === 2 && ["params", "counters", "conditions"].includes(String(error.path[0]));
      return place.at(...error.path).refuse(error.reason, error.column ?? (isName ? "key" : undefined));
    }
  });
}

/** Reads all of a scenario's entries together, since each may speak of what another declares. */
export class Rulebook {
  /** The skills that entries name, which are then no slip of the pen. */
  readonly usedSkills = new Set<string>();
  /** Whether anything changes anyone's maximum hit points. */
  readonly changesMaxHp: boolean;
  private readonly readings: readonly Reading[];
  private readonly setting: Setting;
  /** The names that the user's entries may speak of, and those that ready ones may. */
  private readonly declared: readonly Pick<Setting, "counters" | "conditions">[];
  private readonly builtIn: readonly string[];
  private readonly declarations: Declarations;
  private readonly rules = new Map<Reading, Rule>();

  constructor(
    private readonly lists: readonly RuleList[],
    private readonly owners: readonly Owner[],
    root: Place,
  ) {
    const entries = new Map<Listed, RuleEntry>();
    const reading = (all: readonly Listed[], rest: Omit<Reading, "listed" | "entry">): Reading[] =>
      all.map((listed) => {
        if (!entries.has(listed)) entries.set(listed, entryOf(listed));
        return { listed, entry: entries.get(listed)!, ...rest };
      });
    const ofLists = (field: RuleList["field"]): Reading[] =>
      lists.flatMap((list) =>
        list.field === field ? reading(list.entries, { form: field, stages: list.stages }) : [],
      );
    this.readings = [
      ...ofLists("houseRules"),
      ...owners.flatMap((owner) => [
        ...reading(owner.powers, { form: "powers", owner, stages: owner.stages }),
        ...reading(owner.spellSteps, { form: "spell", owner, stages: owner.stages }),
      ]),
      ...ofLists("sceneRules"),
    ];
    this.builtIn = owners.some(({ spells }) => spells.some(({ armor }) => armor)) ? ["ward"] : [];
    this.declared = [this.declaredFor(false), this.declaredFor(true)];
    this.setting = this.gather([...entries.values()], root);
    const speakers = this.readAll(root);
    root.findings.settle();
    this.declarations = root.attempt(() => new Declarations([...speakers.values()], this.builtIn))!;
    root.findings.settle();
    for (const [one, speaker] of speakers) {
      const rule = one.listed.place.attempt(() => this.declarations.settleRule(speaker));
      const isBorrowed = one.form === "powers" && one.listed.origin === "file";
      if (rule && one.owner) warnOfMissingWeapons(rule, one.owner, one.listed.place);
      if (rule) this.rules.set(one, isBorrowed ? { ...rule, borrowed: true } : rule);
    }
    warnOfSceneCounters(
      [...this.rules].map(([{ form, listed }, rule]) => ({
        rule,
        place: listed.place,
        ofScene: form === "sceneRules",
      })),
    );
    this.changesMaxHp = JSON.stringify([...new Set(this.rules.values())]).includes(
      '"variable":{"type":"own","word":"maxHp"',
    );
  }

  private gather(entries: readonly RuleEntry[], root: Place): Setting {
    const weapons = this.owners.flatMap((owner) => owner.weapons);
    const tags = [...new Set([...TAGS, ...weapons.flatMap((weapon) => weapon.tags ?? []), ...entries.flatMap(tagsOf)])];
    if (tags.length > LIMITS.tags) root.refuse(`this is past the limit of ${LIMITS.tags} different tags.`);
    const stated = [...new Set(this.owners.flatMap(({ skills }) => Object.keys(skills)))];
    const named = (typed: string): string | undefined => {
      const skill = canonicalSkill(typed) ?? spelled(typed, stated);
      if (skill) this.usedSkills.add(skill);
      return skill;
    };
    return {
      names: [...new Set(namesOf(this.owners))],
      // A weapon of the catalogue is no slip, and may be in another variant's hands.
      weapons: [...new Set(namesOf([...weapons, UNARMED, ...WEAPONS]))],
      tags,
      skills: { all: [...SKILL_NAMES, ...stated], named },
    };
  }

  /** A ready entry's "held" does not hide the language's from the user, nor the user's from it. */
  private declaredFor(isReady: boolean): Pick<Setting, "counters" | "conditions"> {
    const names = (field: "counters" | "conditions"): string[] =>
      this.readings.flatMap(({ entry, listed }) =>
        Object.keys(entry[field] ?? {}).filter((name) => (listed.origin === "catalog") === isReady || !isWord(name)),
      );
    return {
      counters: [...new Set([...names("counters"), ...this.builtIn])],
      conditions: [...new Set(names("conditions"))],
    };
  }

  private get declaredNames(): string[] {
    return [...new Set(this.declared.flatMap(({ counters = [], conditions = [] }) => [...counters, ...conditions]))];
  }

  private readAll(root: Place): Map<Reading, Speaker> {
    const { declared } = this;
    if (this.declaredNames.length > LIMITS.counters)
      root.refuse(`this is past the limit of ${LIMITS.counters} different counters and conditions.`);
    root.findings.settle();
    const speakers = new Map<Reading, Speaker>();
    // A crowd of one kind shares its ready powers, which are then read and compiled once.
    const shared = new Map<string | undefined, Rule>();
    let size = 0;
    for (const one of this.readings) {
      const isReady = one.listed.origin === "catalog";
      const sides = one.stages.map((stage) => stage.sides);
      const key = isReady && one.form === "powers" ? JSON.stringify([one.entry, sides]) : undefined;
      const rule = shared.get(key) ?? located(one.listed.place, () => this.read(one, declared[Number(isReady)]!));
      if (rule && key) shared.set(key, rule);
      const owner = one.owner?.name;
      const list = one.form === "sceneRules" ? undefined : `${one.form} ${owner}`;
      if (rule) speakers.set(one, { rule, isReady, owner, list, use: one.listed.written.use });
      size += JSON.stringify(rule ?? "").length;
      if (size > LIMITS.effectBytes) {
        one.listed.place.refuse(
          `written out for each owner, the entries are past the limit of ${LIMITS.effectBytes / 1e6} MB.`,
        );
        break;
      }
    }
    return speakers;
  }

  private read({ entry, listed, stages, owner, form }: Reading, declared: Setting): Rule {
    const isOwn = listed.origin === "own";
    // Each owner would bring it on everyone.
    if (form !== "sceneRules" && SCENE_RULES.some(({ name }) => name === listed.written.use))
      throw new Refusal("this belongs to the scene. Put it under sceneRules.");
    const setting: Setting = {
      ...this.setting,
      ...declared,
      ofScene: form === "sceneRules",
      sides: [...new Set(stages.flatMap(({ sides }) => sides))],
      ownWeapons: owner && isOwn ? namesOf([...owner.weapons, UNARMED]) : undefined,
      // What was written for any scenario may speak of a weapon that this one lacks.
      otherWeapon: isOwn
        ? undefined
        : (name) => {
            if (listed.origin === "file") listed.place.warn(`nobody here has a weapon called ${quote(name)}.`);
          },
    };
    if (form === "spell") {
      const { steps, declares } = readSpellSteps(entry, setting);
      return { ...declares, effects: [{ on: "action", do: steps }] };
    }
    const rule = readRule(entry, setting);
    if (isOwn) checkTriggers(rule, entry, stages, listed.place);
    const idleness =
      isOwn || form !== "sceneRules" ? undefined : rule.effects.map((one) => whyIdle(one, stages)).find(Boolean);
    if (idleness) listed.place.warn(`${idleness}.`);
    return rule;
  }

  /** One that is switched off is read all the same, for the entries and orders that speak of it. */
  private rulesOf(isMeant: (one: Reading) => boolean): Rule[] {
    return [...this.rules].flatMap(([one, rule]) => (isMeant(one) && one.listed.written.enabled !== false ? rule : []));
  }

  /** The rules of each list. */
  get listed(): Rule[][] {
    return this.lists.map(({ entries }) => this.rulesOf((one) => !one.owner && entries.includes(one.listed)));
  }

  /** Its powers and its spells, with their steps. What a spell declares is kept among the powers. */
  kitOf(owner: Owner): Pick<Combatant, "powers" | "spells"> {
    const cast = this.rulesOf((one) => one.owner === owner && one.form === "spell");
    const declaring = cast.filter(({ counters, conditions }) => counters.length + conditions.length > 0);
    const powers = [
      ...this.rulesOf((one) => one.owner === owner && one.form === "powers"),
      ...declaring.map((rule) => ({ ...rule, effects: [] })),
    ];
    const spells = owner.spells.map((spell) => {
      const steps = cast.find(({ name }) => name === spell.name)?.effects[0]!.do ?? [];
      return steps.length > 0 ? { ...spell, do: steps } : spell;
    });
    return { spells, ...(powers.length > 0 && { powers }) };
  }

  /** The entries with an `action` that an order of this one's may name, and whether each is in play. */
  actionsOf(name: string): Map<string, boolean> {
    const own = this.readings.filter(
      ({ form, owner }) => form === "houseRules" || (form === "powers" && owner!.name === name),
    );
    const acting = own.filter((one) => this.rules.get(one)?.effects.some(({ on }) => on === "action"));
    return new Map(acting.map(({ listed }) => [listed.name, listed.written.enabled !== false]));
  }

  /** A plan's `when`. */
  readWhen(text: string, owner: string): Expression {
    const sides = [...new Set(this.lists[0]!.stages.flatMap((stage) => stage.sides))];
    const test = readWhen(text, { ...this.setting, ...this.declared[0], sides });
    return this.declarations.settle(test, { owner });
  }

  /** The counter that a fight's `now` names. Its entry may be switched off. */
  sceneCounterNamed(typed: string): string {
    const names = [...this.rules].flatMap(([{ form }, { counters }]) =>
      form === "sceneRules" ? namesOf(counters) : [],
    );
    const name = spelled(typed, names);
    if (name === undefined)
      throw new Refusal(`no scene rule has a counter ${quote(typed)}. ${didYouMean(typed, names)}`);
    return name;
  }

  /** The counter or condition that a combatant's `now` names. */
  meaningOf(typed: string, owner: string): Meaning {
    const numbered = this.declarations.numbered(typed);
    if (numbered) return numbered;
    const names = this.declaredNames;
    const name = spelled(typed, names);
    if (name === undefined) throw new Refusal(`no entry declares ${quote(typed)}. ${didYouMean(typed, names)}`);
    return this.declarations.meaningOf(name, { owner });
  }
}

/** A ready power may be given to one who lacks the weapon that it attacks with. */
function warnOfMissingWeapons({ effects }: Rule, { weapons }: Owner, place: Place): void {
  const own = namesOf([...weapons, UNARMED]);
  for (const { step, weapon } of nodesIn(effects))
    if (step === "attack" && typeof weapon === "string" && !own.includes(weapon))
      place.warn(`it has no weapon called ${quote(weapon)}, so that attack is lost. ${didYouMean(weapon, own)}`);
}

/** An entry that is kept for several kinds of scenario has only to do something in this one. */
function checkTriggers({ effects }: Rule, entry: RuleEntry, stages: readonly Stage[], place: Place): void {
  const reasons = effects.map(({ on }) => whyNever(on, stages));
  reasons.forEach((reason, at) => {
    const spot = entry.effects ? place.at("effects", at, "on") : place.at("on");
    if (!reason) {
      const idleness = whyIdle(effects[at]!, stages);
      return idleness ? spot.warn(`${idleness}.`) : undefined;
    }
    const message = `"${effects[at]!.on}" can never fire here, since ${reason}.`;
    if (reasons.every(Boolean)) spot.refuse(message);
    else spot.warn(message);
  });
}
