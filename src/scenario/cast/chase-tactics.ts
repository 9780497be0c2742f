import type { Chase } from "../../../sim/scenario/chase.js";
import type { Combatant } from "../../../sim/scenario/combatant.js";
import type { Ruleset } from "../../../sim/scenario/switches.js";
import type { Action } from "../../../sim/scenario/tactics.js";
import type { Player } from "./cast.js";
import { tacticsOf } from "./tactics.js";

const FIGHT_TACTICS = ["stance", "distance", "shield", "retreat", "rescue", "pursues", "intoMelee"];

/** Refuses the tactics that a chase cannot play, and warns of those that could never come into this one. */
export function checkChaseTactics(chase: Chase, rules: Ruleset, players: readonly Player[]): void {
  for (const player of players) {
    refuseUnplayed(chase, player);
    warnOfUnused(chase, rules, player, !("ours" in chase));
    warnOfKit(chase, player);
    warnOfFeet(chase, player);
  }
}

function orders({ tactics }: Combatant, test: (action: Action) => boolean): boolean {
  return tactics.plan.some(({ action }) => test(action));
}

function refuseUnplayed({ quarry, getaway }: Chase, { combatant, place }: Player): void {
  const { defend, waitFor, aim, plan } = combatant.tactics;
  const tactics = place.at("tactics");
  if (defend === "best") tactics.at("defend").refuse('a chase cannot play "best". Use dodge or fight-back.');
  if (waitFor) tactics.at("waitFor").refuse("nobody delays a turn in a chase. Take this out.");
  if (aim) tactics.at("aim").refuse("there is no time to aim in a chase. Take this out.");
  plan.forEach(({ action }, at) => {
    if (action.do !== "check") return;
    const spot = tactics.at("plan", at, "do");
    if (!quarry.some(({ name }) => name === combatant.name))
      spot.refuse("only the quarry have a check to make, which is the getaway.");
    else if (!getaway) spot.refuse('there is no check to make. Add "getaway: stealth", with the skill that you mean.');
  });
}

function warnOfUnused(chase: Chase, rules: Ruleset, { combatant, entry, place }: Player, alone: boolean): void {
  const { tactics, name } = combatant;
  const { obstacles } = chase.track;
  const warn = (field: string, reason: string): void =>
    place.at("tactics", field).warn(`this is never used, since ${reason}.`);
  if (entry.tactics?.luckLimit && rules.luck === "none") warn("luckLimit", "rules.luck is none");
  if (tactics.caution > 0 && !obstacles.some(({ skill }) => skill))
    warn("caution", "the track has nothing to roll for");
  if (tactics.breakBarriers && !obstacles.some(({ hp }) => hp)) warn("breakBarriers", "no barrier has hit points");
  if (tactics.maneuver && chase.onCatch === "stop") warn("maneuver", 'a catch ends the chase. Add "onCatch: fight"');
  for (const field of FIGHT_TACTICS.filter((one) => alone && Object.hasOwn(tacticsOf(entry), one)))
    warn(field, "only a fight has a use for it");
  if (combatant.readied) place.at("readied").warn("this is never used, since turns in a chase go by DEX alone.");
  const isFirstQuarry = chase.quarry[0]?.name === name;
  if (isFirstQuarry && chase.getaway && !chase.quarry.some((one) => orders(one, (action) => action.do === "check")))
    place.warn("none of the quarry tries the getaway. Add { do: check } to tactics.plan.");
}

function warnOfKit({ onCatch }: Chase, { combatant, place }: Player): void {
  const gun = combatant.weapons.find(({ name, ranged }) => ranged && name === combatant.tactics.weapon);
  if (gun && onCatch === "stop" && !orders(combatant, (action) => action.do === "attack"))
    place.at("tactics", "weapon").warn(`the ${gun.name} will never be fired. Add { do: attack } to tactics.plan.`);
  combatant.spells.forEach(({ name }, at) => {
    if (!orders(combatant, (action) => action.do === "cast" && action.spell === name))
      place.at("spells", at).warn(`${name} will never be cast. Add { do: cast ${name} } to tactics.plan.`);
  });
}

function warnOfFeet({ vehicles, track }: Chase, { name, entry, place }: Player): void {
  const vehicle = vehicles.find(({ crew }) => crew.includes(name));
  if (!vehicle && track.obstacles.some(({ skill }) => skill === "drive auto"))
    place.warn(`${name} is on foot, but must roll Drive Auto on this track. Give it a seat under "vehicles".`);
  if (vehicle && entry.mov !== undefined && entry.use === undefined && entry.from === undefined)
    place.at("mov").warn(`this is never used, since the ${vehicle.name} has its own MOV of ${vehicle.mov}.`);
}
