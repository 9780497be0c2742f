import { maximum, minimum } from "../../../sim/dice/dice.js";
import { nodesIn } from "../../../sim/effects/usage.js";
import { build, movement } from "../../../sim/rules/derived.js";
import type { Combat } from "../../../sim/scenario/combat.js";
import { shoots, type Combatant } from "../../../sim/scenario/combatant.js";
import type { Ruleset } from "../../../sim/scenario/switches.js";
import { BEST, type ManeuverGoal } from "../../../sim/scenario/tactics.js";
import { UNARMED, type Weapon } from "../../../sim/scenario/weapon.js";
import { isBareHands } from "../../import/entry/weapon-order.js";
import type { Place } from "../source/place.js";
import type { Player } from "./cast.js";

interface Outlook {
  readonly self: Combatant;
  readonly foes: readonly Combatant[];
  readonly rules: Ruleset;
  /** Yards to the nearest foe at the start. */
  readonly distance: number;
}

/** Warns of tactics, weapons and spells that could never come into this fight. */
export function warnOfIdleTactics({ sides, distance }: Combat, rules: Ruleset, players: readonly Player[]): void {
  const byName = new Map(players.map((player) => [player.name, player]));
  for (const side of sides) {
    const foes = sides.flatMap((other) => (other === side ? [] : other.members));
    for (const self of side.members) {
      const player = byName.get(self.name);
      if (!player) continue;
      const outlook = { self, foes, rules, distance };
      warnOfManeuvers({ ...outlook, self: player.combatant }, player.place.at("tactics"));
      warnOfTactics(outlook, player);
      warnOfKit(outlook, player);
    }
  }
}

function warnOfManeuvers(outlook: Outlook, place: Place): void {
  const { tactics } = outlook.self;
  const warn = (goal: ManeuverGoal | undefined, spot: Place): void => {
    const reason = goal && whyNever(goal, outlook);
    if (reason) spot.coded({ code: "idleManeuver" }).warn(`${goal} can never be tried, since ${reason}.`);
  };
  warn(tactics.maneuver, place.at("maneuver"));
  warn(tactics.counter, place.at("counter"));
  tactics.plan.forEach(({ action }, at) => {
    if (action.do === "maneuver") warn(action.goal, place.at("plan", at, "do"));
  });
}

function whyNever(goal: ManeuverGoal, { self, foes, rules }: Outlook): string | undefined {
  if (goal === "knock-out" && !rules.knockOut) return "rules.knockOut is off";
  const largest = self.build ?? build(maximum(self.str), maximum(self.siz));
  const inReach = foes.filter((foe) => (foe.build ?? build(minimum(foe.str), minimum(foe.siz))) - largest < 3);
  if (inReach.length === 0) return "every foe's Build is higher by 3 or more";
  const every = inReach.length < foes.length ? "every foe small enough" : "every foe";
  if (goal === "knock-out" && inReach.every(({ noKnockOut }) => noKnockOut)) return `${every} is marked noKnockOut`;
  const bare = inReach.every(({ weapons }) => weapons.every(({ natural }) => natural));
  return goal === "disarm" && bare ? `${every} is unarmed or has only natural weapons` : undefined;
}

function warnOfTactics({ self, foes, rules }: Outlook, { entry, place }: Player): void {
  const { tactics } = self;
  const warn = (field: string, reason: string): void =>
    place.at("tactics", field).coded({ code: "idleTactic" }).warn(`this is never used, since ${reason}.`);
  if (entry.tactics?.luckLimit && rules.luck === "none") warn("luckLimit", "rules.luck is none");
  if (tactics.shots !== 1 && !shoots(self)) warn("shots", "it has nothing to shoot with");
  if (tactics.aim && !shoots(self)) warn("aim", "it has nothing to shoot with");
  if (tactics.dive && !foes.some(shoots)) warn("dive", "no foe has anything to shoot with");
  const always = tactics.plan.findIndex(({ when, action }) => when.length === 0 && action.do === "wait");
  if (always >= 0 && always < (entry.tactics?.plan?.length ?? 0) - 1) {
    place
      .at("tactics", "plan", always + 1)
      .coded({ code: "idleOrder" })
      .warn("this is never reached, since the order before it always holds.");
  }
}

function warnOfKit(outlook: Outlook, { entry, place }: Player): void {
  const { self, distance } = outlook;
  const written = (entry.weapons ?? []).flatMap(({ carried }, at) => (carried === false ? [] : [at]));
  const used = usableWeapons(outlook);
  self.weapons.forEach((weapon, at) => {
    const spot = place.at("weapons", written[at] ?? at);
    if (!used.has(weapon)) {
      if (isBareHands(weapon.natural, weapon.damage.dice)) return;
      spot
        .coded({ code: "idleWeapon" })
        .warn(`the ${weapon.name} will never be used. Put it first, or name it in tactics.weapon.`);
    } else if (reach(weapon, self) < distance) {
      spot
        .coded({ code: "outOfReach", most: reach(weapon, self), distance })
        .warn(
          `the ${weapon.name} reaches ${reach(weapon, self)} yards at most, and the sides start ${distance} apart.`,
        );
    }
  });
  self.spells.forEach(({ name }, at) => {
    if (self.tactics.plan.some(({ action }) => action.do === "cast" && action.spell === name)) return;
    place
      .at("spells", at)
      .coded({ code: "idleSpell", name })
      .warn(`${name} will never be cast. Add { do: cast ${name} } to tactics.plan.`);
  });
}

/** How far it can hit from; one who must close is never out of reach. */
function reach({ ranged }: Weapon, { str }: Combatant): number {
  if (!ranged) return Infinity;
  return ranged.bands.at(-1)?.range ?? 4 * (ranged.range === "throw" ? Math.floor(maximum(str) / 5) : ranged.range);
}

/** Those named, the one that fights back, and each down the list until one that can never fail it. */
function usableWeapons(outlook: Outlook): Set<Weapon> {
  const { self, foes, distance } = outlook;
  const { weapons, tactics } = self;
  const first = (name: string | undefined): Weapon | undefined => weapons.find((weapon) => weapon.name === name);
  const ordered = tactics.plan.map(({ action }) => (action.do === "attack" ? first(action.weapon) : undefined));
  for (const { step, weapon } of nodesIn(self.powers)) if (step === "attack") ordered.push(first(weapon as string));
  const disarmed = foes.some(({ tactics: theirs }) =>
    [
      theirs.maneuver,
      theirs.counter,
      ...theirs.plan.map(({ action }) => action.do === "maneuver" && action.goal),
    ].includes("disarm"),
  );
  if (disarmed || tactics.weapon === BEST) return new Set(weapons);
  const used = new Set([...ordered, weapons.find(({ ranged }) => !ranged)].filter((weapon) => weapon !== undefined));
  const named = first(tactics.weapon);
  if (named) used.add(named);
  if (named ? !mayFail(named, outlook) : tactics.weapon === UNARMED.name) return used;
  // With no foe in reach, a gun comes before a melee weapon.
  const startsFar =
    distance > (self.mov ?? movement(minimum(self.str), minimum(self.dex), maximum(self.siz), self.age));
  for (const weapon of startsFar ? weapons.filter(({ ranged }) => ranged) : weapons) {
    used.add(weapon);
    if (!mayFail(weapon, outlook)) break;
  }
  return used;
}

function mayFail(weapon: Weapon, { self, distance }: Outlook): boolean {
  return (weapon.ranged?.capacity ?? weapon.ranged?.malfunction) !== undefined || reach(weapon, self) < distance;
}
