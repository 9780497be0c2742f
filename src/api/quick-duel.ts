import { inMelee } from "../../analysis/advice/card.js";
import { foesOf, recast } from "../../analysis/policy/recast.js";
import type { CombatantEntry } from "../../sim/catalog/entry.js";
import { FOES } from "../../sim/catalog/foes.js";
import { WEAPONS } from "../../sim/catalog/weapons.js";
import { average } from "../../sim/dice/dice.js";
import { Refusal } from "../../sim/refusal.js";
import { hitPoints } from "../../sim/rules/derived.js";
import type { CombatScenario } from "../../sim/scenario/combat.js";
import type { Combatant } from "../../sim/scenario/combatant.js";
import { parseHitPoints } from "../scenario/schema/position-schema.js";
import { didYouMean, namesOf, quote, spelled } from "../../sim/suggest.js";
import { checkOptions } from "./option.js";
import { DUEL_OPTIONS, POSITION_OPTIONS } from "./options.js";
import { draftOf, type Draft, type Loaded } from "../scenario/load/draft.js";

/** A melee from a few numbers. Whatever is not given is that of an average person. */
export interface QuickDuel {
  /** The Fighting skill, whatever the weapon. */
  readonly brawl?: number;
  readonly dodge?: number;
  /** Full hit points, or `"4/12"` for one who is hurt. */
  readonly hp?: number | string;
  readonly majorWound?: boolean;
  readonly prone?: boolean;
  /** Has already dodged or fought back this round. */
  readonly outnumbered?: boolean;
  /** What each foe has left, or `"7/11"` to give its full hit points too. */
  readonly foeHp?: number | string;
  /** How many of them there are. */
  readonly foes?: number;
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

/** No guns, spells, plan or Sanity checks. */
function atBlows(one: Combatant): Combatant {
  return { ...inMelee({ ...one, tactics: { ...one.tactics, plan: [] } }), sanityLoss: undefined };
}

/** A bare number is `now` alone. */
function hitPointsIn(typed: number | string, whose: string): { readonly now: number; readonly most?: number } {
  const text = String(typed).trim();
  try {
    const read = /^\d+$/.test(text) ? { now: parseHitPoints(`${text}/${text}`).now } : parseHitPoints(text);
    if (read.now > 0) return read;
  } catch (error) {
    if (text !== "0") throw new Refusal(`${whose} hit points cannot be ${quote(text)}: ${(error as Error).message}`);
  }
  throw new Refusal(`${whose} hit points must be 1 or more: at 0 the fight is over.`);
}

/** A foe with more left than its kind usually has is a hardy one, and unhurt. */
function withHpLeft(foe: Combatant, { now, most }: ReturnType<typeof hitPointsIn>): Combatant {
  const usual = foe.hp ?? hitPoints(Math.round(average(foe.con)), Math.round(average(foe.siz)), false);
  const hp = most ?? Math.max(usual, now);
  return { ...foe, hp, ...(now < hp && { now: { ...foe.now, hp: now } }) };
}

function meleeAlone({ scenario, warnings }: Loaded, foeHp: QuickDuel["foeHp"]): Loaded {
  const left = foeHp === undefined ? undefined : hitPointsIn(foeHp, "The foe's");
  const melee = recast(scenario as CombatScenario, (one) =>
    atBlows(left && one.name !== SELF ? withHpLeft(one, left) : one),
  );
  const foes = foesOf(melee, SELF);
  const { name } = foes[0]!;
  const against = foes.length > 1 ? `${name.replace(/ \d+$/, "")} × ${foes.length}` : name;
  return { scenario: { ...melee, title: `Against ${against}, hand to hand` }, warnings };
}

function selfEntry({ brawl = 25, dodge = 25, hp, weapon, majorWound, prone, outnumbered }: QuickDuel): object {
  const health = hp === undefined ? undefined : hitPointsIn(hp, "Your");
  const now = {
    ...(health?.most && health.now < health.most && { hp: health.now }),
    ...(majorWound && { majorWound }),
    ...(prone && { prone }),
    ...(outnumbered && { defences: 1 }),
  };
  return {
    name: SELF,
    skills: { brawl, dodge },
    ...(health && { hp: health.most ?? health.now }),
    ...(Object.keys(now).length > 0 && { now }),
    weapons: meleeWeapon(weapon ?? "unarmed"),
  };
}

export function quickDraft(duel: QuickDuel): Draft {
  const { against, foes = 1, foeHp } = duel;
  const foe = { ...foeEntry(against), ...(foes > 1 && { count: foes }), hero: false };
  const draft = draftOf({ sides: { party: [selfEntry(duel)], foes: [foe] } }, { file: "the duel" });
  return { ...draft, resolve: (edits) => meleeAlone(draft.resolve(edits), foeHp) };
}

/** All of a duel but the foe, from a caller who may have no types. `others` are let by unread. */
export function checkedDuel(given: Omit<QuickDuel, "against">, others: readonly string[]): Omit<QuickDuel, "against"> {
  const text = (value: unknown): unknown => (typeof value === "number" ? String(value) : value);
  const typed = { ...given, hp: text(given?.hp), foeHp: text(given?.foeHp) };
  return checkOptions({ ...DUEL_OPTIONS, ...POSITION_OPTIONS }, typed, others);
}
