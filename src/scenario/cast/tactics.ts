import type { Combatant } from "../../../sim/scenario/combatant.js";
import { DEFAULT_TACTICS, HERO_LUCK_LIMIT, type Order, type Tactics } from "../../../sim/scenario/tactics.js";
import { nameKey } from "../../text/keys.js";
import { didYouMean, quote, spelled } from "../../text/suggest.js";
import type { Entry, WrittenOrder } from "../schema/entry-schema.js";
import { checkSkill } from "../schema/skills.js";
import { stated } from "../schema/stated.js";
import type { Place } from "../source/place.js";
import { ownWeapon, parseAction, parseConditions, type Kit } from "./plan.js";

type Owner = Omit<Combatant, "tactics">;

/** `names` are those of everyone in the scenario. */
export function buildTactics(written: Entry["tactics"], owner: Owner, names: readonly string[], place: Place): Tactics {
  const { counter, maneuver, maneuverSkill, weapon, waitFor, plan = [], ...plain } = written ?? {};
  const kit = { weapons: owner.weapons.map(({ name }) => name), spells: owner.spells.map(({ name }) => name) };
  const tactics: Tactics = {
    ...DEFAULT_TACTICS,
    ...(owner.hero && { luckLimit: HERO_LUCK_LIMIT }),
    ...plain,
    ...stated({
      counter: counter === "none" ? undefined : counter,
      maneuver: maneuver === "none" ? undefined : maneuver,
      maneuverSkill: maneuverSkill && checkSkill(maneuverSkill, Object.keys(owner.skills), place.at("maneuverSkill")),
      weapon: weapon && place.at("weapon").attempt(() => ownWeapon(weapon, kit)),
      waitFor: waitFor && awaited(waitFor, owner.name, names, place.at("waitFor")),
    }),
    plan: plan.flatMap((order, at) => buildOrder(order, kit, place.at("plan", at)) ?? []),
  };
  if (owner.noDodge && tactics.defend === "dodge")
    place.at("defend").refuse("it is marked noDodge, so it cannot dodge.");
  if (owner.noDodge && tactics.dive) place.at("dive").refuse("it is marked noDodge, so it cannot dive for cover.");
  checkShots(tactics, owner, place.at("shots"));
  return tactics;
}

function buildOrder(order: WrittenOrder, kit: Kit, place: Place): Order | undefined {
  const when = place.at("when").attempt(() => parseConditions(order.when ?? "always"));
  const action = place.at("do").attempt(() => parseAction(order.do, kit));
  return when && action && { when, action };
}

function awaited(typed: string, self: string, names: readonly string[], place: Place): string | undefined {
  const name = names.find((other) => nameKey(other) === nameKey(typed)) ?? spelled(typed, names);
  if (name === self) return place.refuse(`${self} cannot wait for its own turn.`);
  const others = names.filter((other) => other !== self);
  return name ?? place.refuse(`nobody here is called ${quote(typed)}. ${didYouMean(typed, others)}`);
}

function checkShots({ shots, weapon }: Tactics, { weapons }: Owner, place: Place): void {
  const guns = weapons.filter(({ ranged }) => ranged);
  const gun = guns.find(({ name }) => name === weapon) ?? guns[0];
  if (!gun?.ranged) return;
  const most = gun.ranged.automatic
    ? (gun.ranged.capacity ?? Infinity)
    : Math.max(gun.ranged.shots, gun.ranged.burst ?? 0);
  if (shots > most) place.refuse(`${shots} shots are more than the ${gun.name} can fire in a turn, which is ${most}.`);
}
