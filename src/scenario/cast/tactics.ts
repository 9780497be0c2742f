import type { Combatant } from "../../../sim/scenario/combatant.js";
import type { Expression } from "../../../sim/scenario/effects.js";
import {
  BEST,
  DEFAULT_TACTICS,
  HERO_LUCK_LIMIT,
  ROLES,
  TARGETS,
  type Order,
  type Tactics,
} from "../../../sim/scenario/tactics.js";
import { didYouMean, namesOf, quote, spelled } from "../../../sim/suggest.js";
import { nameKey } from "../../text/keys.js";
import { located } from "../effects/rulebook.js";
import type { Entry, WrittenOrder } from "../schema/entry-schema.js";
import { checkSkill } from "../schema/skills.js";
import { stated } from "../schema/stated.js";
import type { Place } from "../source/place.js";
import { printedActions } from "./groups.js";
import { ownWeapon, parseAction, type Kit } from "./plan.js";
import type { Surroundings } from "./position.js";

type Owner = Omit<Combatant, "tactics">;

export type WrittenTactics = NonNullable<Entry["tactics"]>;

/** With what may stand beside them moved in, and a `target` that names someone moved to `singleOut`. */
export function tacticsOf({ tactics, morale, pursues, distance }: Entry): WrittenTactics {
  const { target, ...rest } = { ...stated({ morale, pursues, distance }), ...tactics };
  if (target === undefined || spelled(target, TARGETS)) return { ...rest, ...stated({ target }) };
  return { ...rest, singleOut: [target, ...(rest.singleOut ?? [])] };
}

/** Takes what `tacticsOf` gives. */
export function buildTactics(
  written: WrittenTactics,
  owner: Owner,
  { names, rulebook }: Pick<Surroundings, "names" | "rulebook">,
  place: Place,
): Tactics {
  const { counter, maneuver, maneuverSkill, weapon, waitFor, target, singleOut, shield, plan = [], ...plain } = written;
  const inPlay = rulebook.actionsOf(owner.name);
  const actions = [...new Set([...inPlay.keys(), ...printedActions(owner.creature)])];
  const kit = { weapons: namesOf(owner.weapons), spells: namesOf(owner.spells), actions };
  const orders = plan.flatMap(
    (order, at) => buildOrder(order, kit, (text) => rulebook.readWhen(text, owner.name), place.at("plan", at)) ?? [],
  );
  const tactics: Tactics = {
    ...DEFAULT_TACTICS,
    ...(owner.hero && { luckLimit: HERO_LUCK_LIMIT }),
    ...plain,
    ...stated({
      counter: counter === "none" ? undefined : counter,
      maneuver: maneuver === "none" ? undefined : maneuver,
      maneuverSkill: maneuverSkill && checkSkill(maneuverSkill, Object.keys(owner.skills), place.at("maneuverSkill")),
      weapon:
        weapon && place.at("weapon").attempt(() => spelled(weapon, [...kit.weapons, BEST]) ?? ownWeapon(weapon, kit)),
      target: spelled(target ?? "", TARGETS),
      singleOut: singleOut?.flatMap((one) => singledOut(one, names, place.at("target"))),
      shield: shield && another(shield, owner.name, names, "shield itself", place.at("shield")),
      waitFor: waitFor && another(waitFor, owner.name, names, "wait for its own turn", place.at("waitFor")),
    }),
    // An entry may be switched off, and a catalogue foe's powers replaced, with the plan left as it is.
    plan: orders.filter(({ action }) => action.do !== "use" || inPlay.get(action.rule)),
  };
  if (owner.noDodge && tactics.defend === "dodge")
    place.at("defend").coded({ code: "cannotDodge" }).refuse("it is marked noDodge, so it cannot dodge.");
  if (owner.noDodge && tactics.dive)
    place.at("dive").coded({ code: "cannotDodge" }).refuse("it is marked noDodge, so it cannot dive for cover.");
  checkShots(tactics, owner, place.at("shots"));
  return tactics;
}

function buildOrder(
  order: WrittenOrder,
  kit: Kit,
  read: (text: string) => Expression,
  place: Place,
): Order | undefined {
  const { when: written = "always" } = order;
  const test = located(place.at("when"), () => read(written));
  const action = place.at("do").attempt(() => parseAction(order.do, kit));
  if (!test || !action) return undefined;
  if (test.type === "number" && test.value !== 0) return { when: [], action };
  return { when: test.type === "operation" && test.operator === "and" ? test.operands : [test], written, action };
}

/** The name of a counted entry stands for all of it. */
export function answersTo(name: string, typed: string): boolean {
  return [name, name.replace(/ \d+$/, "")].some((one) => nameKey(one) === nameKey(typed));
}

function singledOut(typed: string, names: readonly string[], place: Place): string[] {
  const meant = names.filter((name) => answersTo(name, typed));
  const found = meant.length > 0 ? meant : (spelled(typed, [...ROLES, ...names]) ?? []);
  if (found.length === 0)
    place.refuse(
      `${quote(typed)} is not a way to pick a target, nor anyone here. ${didYouMean(typed, [...TARGETS, ...ROLES, ...names])}`,
    );
  return [found].flat();
}

function another(
  typed: string,
  self: string,
  names: readonly string[],
  cannot: string,
  place: Place,
): string | undefined {
  const name = names.find((other) => nameKey(other) === nameKey(typed)) ?? spelled(typed, names);
  if (name === self) return place.refuse(`${self} cannot ${cannot}.`);
  const others = names.filter((other) => other !== self);
  return (
    name ??
    place
      .coded({ code: "nobody", name: typed })
      .refuse(`nobody here is called ${quote(typed)}. ${didYouMean(typed, others)}`)
  );
}

function checkShots({ shots, weapon }: Tactics, { weapons }: Owner, place: Place): void {
  const guns = weapons.filter(({ ranged }) => ranged);
  const gun = guns.find(({ name }) => name === weapon) ?? guns[0];
  if (!gun?.ranged || shots === BEST) return;
  const most = gun.ranged.automatic
    ? (gun.ranged.capacity ?? Infinity)
    : Math.max(gun.ranged.shots, gun.ranged.burst ?? 0);
  if (shots > most)
    place
      .coded({ code: "tooManyShots", weapon: gun.name, most })
      .refuse(`${shots} shots are more than the ${gun.name} can fire in a turn, which is ${most}.`);
}
