import { foesOf, recast } from "../../analysis/policy/recast.js";
import type { CombatantEntry } from "../../sim/catalog/entry.js";
import { FOES } from "../../sim/catalog/foes.js";
import { WEAPONS } from "../../sim/catalog/weapons.js";
import { Refusal } from "../../sim/refusal.js";
import type { CombatScenario } from "../../sim/scenario/combat.js";
import type { Combatant } from "../../sim/scenario/combatant.js";
import { didYouMean, namesOf, quote, spelled } from "../../sim/suggest.js";
import { draftOf, type Draft, type Loaded } from "../scenario/load/draft.js";

/** A melee from a few numbers. Whatever is not given is that of an average person. */
export interface QuickDuel {
  /** The Fighting skill, whatever the weapon. */
  readonly brawl?: number;
  readonly dodge?: number;
  readonly hp?: number;
  /** From the catalogue. */
  readonly weapon?: string;
  /** A name from the catalogue, the Fighting of an average unarmed person, or a combatant as a scenario gives one. */
  readonly against: string | number | CombatantEntry;
}

const SELF = "Investigator";

function catalogued(what: string, typed: string, names: readonly string[]): string {
  const name = spelled(typed, names);
  if (name === undefined)
    throw new Refusal(`The catalogue has no ${what} ${quote(typed)}. ${didYouMean(typed, names)}`);
  return name;
}

function foeEntry(against: QuickDuel["against"]): CombatantEntry {
  const entry = typeof against === "object" ? against : namedFoe(String(against).trim());
  const name = entry.name ?? entry.use;
  return name === undefined || spelled(name, [SELF]) ? { ...entry, name: "Foe" } : entry;
}

function namedFoe(typed: string): CombatantEntry {
  if (/^\d+%?$/.test(typed)) return { skills: { brawl: Number.parseInt(typed) } };
  return {
    use: catalogued("foe", typed, namesOf(FOES)),
  };
}

function meleeWeapon(typed: string): CombatantEntry["weapons"] {
  if (spelled(typed, ["unarmed"])) return [];
  const name = catalogued(
    "weapon",
    typed,
    WEAPONS.map((weapon) => weapon.name),
  );
  if (WEAPONS.find((weapon) => weapon.name === name)!.range !== undefined)
    throw new Refusal(
      `The quick form is about the melee alone, and ${quote(name)} is no melee weapon. Use a scenario file.`,
    );
  return [{ use: name, skill: "brawl" }];
}

/** No guns, spells or Sanity checks. */
function inMelee(one: Combatant): Combatant {
  const weapons = one.weapons.filter(({ ranged }) => !ranged);
  const weapon = weapons.find(({ name }) => name === one.tactics.weapon)?.name;
  return {
    ...one,
    weapons,
    spells: [],
    sanityLoss: undefined,
    readied: false,
    tactics: { ...one.tactics, weapon, plan: [] },
  };
}

function meleeAlone({ scenario, warnings }: Loaded): Loaded {
  const melee = recast(scenario as CombatScenario, inMelee);
  return { scenario: { ...melee, title: `Against ${foesOf(melee, SELF)[0]!.name}, hand to hand` }, warnings };
}

export function quickDraft({ brawl = 25, dodge = 25, hp, weapon, against }: QuickDuel): Draft {
  const self = {
    name: SELF,
    skills: { brawl, dodge },
    ...(hp !== undefined && { hp }),
    weapons: meleeWeapon(weapon ?? "unarmed"),
  };
  const draft = draftOf(
    { sides: { party: [self], foes: [{ ...foeEntry(against), hero: false }] } },
    { file: "the duel" },
  );
  return { ...draft, resolve: (edits) => meleeAlone(draft.resolve(edits)) };
}
