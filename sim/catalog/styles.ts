import { average } from "../dice/dice.js";
import { movement } from "../rules/derived.js";
import { harmOf } from "../rules/might.js";
import { canBeShaken } from "../rules/sanity.js";
import type { Track } from "../scenario/chase.js";
import { isOut, shoots, usualValue, type Combatant, type Spell } from "../scenario/combatant.js";
import type { Trigger } from "../scenario/effect-words.js";
import { BEST, type Style } from "../scenario/tactics.js";
import { UNARMED } from "../scenario/weapon.js";
import { outruns } from "../tactics/morale.js";
import { onlyShakes } from "../tactics/target.js";
import type { OrderEntry, TacticsEntry } from "./entry.js";
import { natureOf, wingsOf } from "./natures.js";
import { SPELLS, type CatalogSpell } from "./spells.js";

// The styles, as the tactics that a user could have written for each one.

/** What anyone at the table can see as a fight begins. */
export interface Outset {
  readonly self: Combatant;
  /** Its side, itself among them. */
  readonly friends: readonly Combatant[];
  readonly foes: readonly Combatant[];
  /** Its side is there for more than beating the foes, and cannot walk away; nor wait, unless it `hasTime`. */
  readonly hasErrand: boolean;
  /** It has only to hold out. */
  readonly hasTime: boolean;
  /** Its side's clock runs out before any other. */
  readonly isAhead: boolean;
  /** A clock runs only while it stands. */
  readonly keepsClock: boolean;
  /** It has been told what to attack with, or how, and so means to. */
  readonly isBidden: boolean;
  /** The foes whose fall wins the fight, or stops their clock. */
  readonly marks: readonly string[];
  /** Its own powers that an order can name. */
  readonly actions: readonly string[];
}

/** Under this Fighting skill, one with no gun is more use out of the way, unless its blows are needed. */
const FIGHTER = 45;
/** How far Dodge must be over Fighting to be the better defence. */
const NIMBLER = 10;
/** The same, for one who is attacked often, or whose blows its side cannot do without. */
const FAR_NIMBLER = 40;
/** Its blows are needed where it does this share of the harm that the other fighters do together. */
const NEEDED = 0.2;
/** Or this much, which is about that of a fighter with a club. */
const ALWAYS_NEEDED = 150;
/** So many attacks a round for each of a side make every one of it worth fighting back. */
const BESET = 2;
/** Armor that stops most of a bullet. */
const THICK = 4;
/** The triggers at which a power can blunt a bullet. */
const RESISTING: readonly Trigger[] = ["targeted", "struck", "take damage", "wound"];
const TRAINED_MEDIC = 50;
/** Under this, First Aid is left to a trained medic. */
const WORTH_A_TRY = 20;
/** To slow down for a hazard that does less damage than this is to be caught for fear of a scrape. */
const WORTH_THE_CARE = 5;

function fighting(one: Combatant): number {
  return usualValue(one, (one.weapons.find(({ ranged }) => !ranged) ?? UNARMED).skill);
}

function isQuick({ rounds }: Spell): boolean {
  return rounds <= 1;
}

function listed(spell: Spell): CatalogSpell | undefined {
  return SPELLS.find(({ name }) => name === spell.name);
}

/** It can be finished in the thick of it, and can touch one of these. */
function worksOn(foes: readonly Combatant[], spell: Spell): boolean {
  return isQuick(spell) && (!(onlyShakes(spell) || listed(spell)?.needsMind) || foes.some(canBeShaken));
}

function shrugsOffBullets({ hide, armor, sanityLoss, powers = [] }: Combatant): boolean {
  const resists = powers.some(({ effects }) => effects.some(({ on }) => RESISTING.includes(on)));
  return hide !== undefined || armor >= THICK || (sanityLoss !== undefined && resists);
}

/** An investigator spends no SAN on a curse, or on those whom she could shoot. */
function battleSpells(one: Combatant, foes: readonly Combatant[]): Spell[] {
  if (shoots(one) && !foes.some(shrugsOffBullets)) return [];
  return one.spells.filter((spell) => worksOn(foes, spell) && !listed(spell)?.isCurse);
}

function spellsToCast(outset: Outset): Spell[] {
  const { self, foes } = outset;
  return isOfTheParty(outset) ? battleSpells(self, foes) : self.spells.filter((spell) => worksOn(foes, spell));
}

function isFighter(one: Combatant, { foes }: Outset): boolean {
  return !one.helpless && (shoots(one) || fighting(one) >= FIGHTER || battleSpells(one, foes).length > 0 || !one.hero);
}

function harmAtHand(one: Combatant): number {
  return isOut(one) ? 0 : harmOf(one);
}

/** Whether the fighters among its friends could well do without its blows. */
function canBeSpared(one: Combatant, outset: Outset): boolean {
  const others = outset.friends.filter((other) => other !== one && isFighter(other, outset));
  return harmAtHand(one) < Math.min(ALWAYS_NEEDED, NEEDED * others.reduce((sum, other) => sum + harmAtHand(other), 0));
}

function fights(one: Combatant, outset: Outset): boolean {
  return isFighter(one, outset) || (!one.helpless && !canBeSpared(one, outset));
}

function paceOf({ mov, str, dex, siz, age }: Combatant): number {
  return mov ?? movement(average(str), average(dex), average(siz), age);
}

function isFleet({ friends, foes }: Outset): boolean {
  const pursuers = foes.filter((one) => one.tactics.pursues ?? natureOf(one).pursues);
  return outruns(
    friends.map(paceOf),
    pursuers.map((one) => Math.max(paceOf(one), wingsOf(one))),
  );
}

/** Fanatics and monsters know no caution. */
function fitting(style: Style, self: Combatant): Style {
  const canCare = self.hero || (natureOf(self).morale !== "unbreakable" && !self.sanityLoss);
  return style === "cautious" && !canCare ? "sensible" : style;
}

function defence(self: Combatant, style: Style, least = leastMargin(self)): TacticsEntry {
  if (self.noDodge || style === "reckless") return { defend: "fight-back" };
  const margin = usualValue(self, "dodge") - fighting(self);
  return { defend: margin >= least - (style === "cautious" ? 3 * NIMBLER : 0) ? "dodge" : "fight-back" };
}

function leastMargin(self: Combatant): number {
  return shoots(self) && self.weapons.every(({ ranged }) => ranged) ? -NIMBLER : NIMBLER;
}

/** Each attack on it is a chance to hit back, which one whose blows are needed, or who is attacked often, cannot waste. */
function marginIn(outset: Outset): number {
  const { self, friends, foes } = outset;
  const attacks = foes.reduce((sum, one) => sum + one.attacks, 0) / friends.length;
  if (attacks >= BESET) return FAR_NIMBLER;
  return leastMargin(self) < 0 || canBeSpared(self, outset) ? leastMargin(self) : FAR_NIMBLER;
}

function arms(self: Combatant): TacticsEntry {
  const hasChoice = shoots(self) || self.weapons.filter(({ natural }) => !natural).length > 1;
  return { ...(hasChoice && { weapon: BEST }), ...(shoots(self) && { shots: BEST }) };
}

/** Spells that it can pay for, the most harmful first; then its powers. */
function powers(outset: Outset): OrderEntry[] {
  const harm = ({ damage }: Spell): number => (damage ? average(damage) : 0);
  return [
    ...spellsToCast(outset)
      .toSorted((a, b) => harm(b) - harm(a))
      .map((spell) => ({
        when: `mp >= ${spell.magicPoints}${listed(spell)?.needsCompany ? " and allies + foes > 1" : ""}`,
        do: `cast ${spell.name}`,
      })),
    ...outset.actions.map((name) => ({ do: `use ${name}` })),
  ];
}

function aidOf(one: Combatant): number {
  return one.helpless ? 0 : usualValue(one, "first aid");
}

/** The best at a thing, and of equals the first by name, so that the order of lines decides nothing. */
function bestAt(skill: (one: Combatant) => number, among: readonly Combatant[]): Combatant | undefined {
  return among.toSorted((one, other) => skill(other) - skill(one) || (one.name < other.name ? -1 : 1))[0];
}

function medicOf({ friends }: Outset): Combatant | undefined {
  return bestAt(
    aidOf,
    friends.filter((one) => aidOf(one) >= TRAINED_MEDIC && !isOut(one)),
  );
}

/** The best medic treats the dying at once and wakes whom it can. The other fighters treat the dying once they can be spared. */
function tending(outset: Outset, style: Style, keepsOut: boolean): OrderEntry[] {
  const { self, friends } = outset;
  const medic = medicOf(outset);
  if (aidOf(self) < (medic ? WORTH_A_TRY : 1) || friends.length === 1) return [];
  if (keepsOut) return [{ when: "allies > 0 or ally unconscious", do: "first aid" }];
  const isMainstay = 2 * harmAtHand(self) > friends.reduce((sum, one) => sum + harmAtHand(one), 0);
  // Where the foes are few from the start, each is a match for several, and only the medic can leave off.
  const canLeaveOff = !isMainstay && (self === medic || medic === undefined || outset.foes.length > 2);
  const waking = self === medic ? [{ when: "ally unconscious", do: "first aid" }] : [];
  if (style !== "cautious" && !canLeaveOff) return waking;
  const atOnce = self === medic || style === "cautious";
  return [{ when: atOnce ? "ally dying" : "ally dying and foes <= min(2, allies)", do: "first aid" }, ...waking];
}

function soothing({ self, foes }: Outset): OrderEntry[] {
  const isNeeded = usualValue(self, "psychoanalysis") >= TRAINED_MEDIC && foes.some(({ sanityLoss }) => sanityLoss);
  return isNeeded ? [{ do: "psychoanalysis" }] : [];
}

/** The best of those who fight hand to hand stands by a medic who does not fight. */
function shielding(outset: Outset): TacticsEntry {
  const medic = medicOf(outset);
  const guardian = bestAt(
    fighting,
    outset.friends.filter((one) => isFighter(one, outset) && !shoots(one) && !isOut(one)),
  );
  return medic && !fights(medic, outset) && guardian === outset.self ? { shield: medic.name } : {};
}

function isOfTheParty({ self, friends }: Outset): boolean {
  return friends.some(({ hero }) => hero) && !self.sanityLoss;
}

function investigator(outset: Outset, style: Style): TacticsEntry {
  const { self, friends, foes, hasErrand, hasTime, isBidden } = outset;
  const keepsOut = !fights(self, outset) && !isBidden;
  const waits = (!hasErrand && friends.some(shoots)) || outset.isAhead;
  // To dodge and back off from foes who will catch them anyway costs more lives than to stand together.
  const evades = style === "cautious" && isFleet(outset);
  const keepsBack = keepsOut || (evades && shoots(self));
  const hasGunmen = foes.some(shoots);
  return {
    ...defence(self, evades ? "cautious" : "sensible", marginIn(outset)),
    target: "weakest",
    stay: true,
    ...(shoots(self) && { intoMelee: "last" }),
    stance: keepsBack ? "keep back" : hasTime ? "hold" : waits ? "let them come" : "charge",
    ...(keepsOut && !self.noDodge && { defend: "dodge", dive: hasGunmen }),
    ...(!hasErrand && { retreat: style === "cautious" ? "early" : "hopeless" }),
    ...shielding(outset),
    ...(friends.length > 1 && { rescue: true }),
    plan: [...tending(outset, style, keepsOut), ...soothing(outset), ...powers(outset)],
  };
}

function foe(outset: Outset, style: Style): TacticsEntry {
  const { self, friends, hasErrand, hasTime } = outset;
  const { morale } = natureOf(self);
  return {
    stay: true,
    ...(shoots(self) && { intoMelee: "last" }),
    ...(!hasErrand && friends.some(shoots) && { stance: "let them come" }),
    ...((hasTime || outset.keepsClock) && { stance: "hold" }),
    ...(morale !== "unbreakable" && { morale: style === "cautious" ? "shaky" : morale }),
    plan: powers(outset),
  };
}

/** Casters; and for one who can shoot back, the few gunmen among foes who fight hand to hand. */
function dangers({ self, foes }: Outset): string[] {
  const gunmen = foes.filter(shoots).length;
  return [
    ...(foes.some(({ spells }) => spells.length > 0) ? ["caster"] : []),
    ...(shoots(self) && gunmen > 0 && 2 * gunmen <= foes.length ? ["gunman"] : []),
  ];
}

/** Whatever the user has stated is laid over these, and her orders come before them. */
export function habitsOf(given: Exclude<Style, "plain">, outset: Outset): TacticsEntry {
  const { self } = outset;
  const isParty = isOfTheParty(outset);
  const style = isParty ? given : fitting(given, self);
  const singleOut = [...outset.marks, ...(style !== "reckless" && isParty ? dangers(outset) : [])];
  const common = { ...defence(self, style), ...arms(self), ...(singleOut.length > 0 && { singleOut }) };
  if (style === "reckless") return { ...common, stay: true, plan: powers(outset) };
  return { ...common, ...(isParty ? investigator(outset, style) : foe(outset, style)) };
}

/** In a chase, where there is little to choose but how to defend, and how much care to take. */
export function habitsOnTheRun(given: Exclude<Style, "plain">, self: Combatant, { obstacles }: Track): TacticsEntry {
  const style = fitting(given, self);
  const isPerilous = obstacles.some(({ damage }) => damage && average(damage) >= WORTH_THE_CARE);
  return { ...defence(self, style), ...(style === "cautious" && isPerilous && { caution: 1 }) };
}
