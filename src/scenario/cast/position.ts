import { maximum } from "../../../sim/dice/dice.js";
import { Refusal } from "../../../sim/refusal.js";
import { hitPoints } from "../../../sim/rules/derived.js";
import type { Combatant } from "../../../sim/scenario/combatant.js";
import { FOREVER } from "../../../sim/scenario/effect-words.js";
import type { Position } from "../../../sim/scenario/position.js";
import { didYouMean, namesOf, quote, spelled } from "../../../sim/suggest.js";
import { nameKey } from "../../text/keys.js";
import type { Rulebook } from "../effects/rulebook.js";
import type { Entry } from "../schema/entry-schema.js";
import { parseHitPoints, type WrittenPosition } from "../schema/position-schema.js";
import { stated } from "../schema/stated.js";
import type { Place } from "../source/place.js";

type Owner = Omit<Combatant, "tactics">;

export interface Surroundings {
  readonly names: readonly string[];
  readonly rulebook: Rulebook;
  /** Heroes have twice the hit points. */
  readonly isPulp: boolean;
}

/** Writes `hp: 4/12` out as `hp: 12` with `now: { hp: 4 }`. */
export function withHitPointsApart(entry: Entry): Entry {
  if (typeof entry.hp !== "string") return entry;
  const { now, most } = parseHitPoints(entry.hp);
  return { ...entry, hp: most, now: { ...entry.now, hp: now } };
}

export function nameIn(typed: string, names: readonly string[]): string {
  const name = names.find((other) => nameKey(other) === nameKey(typed)) ?? spelled(typed, names);
  if (name === undefined)
    throw new Refusal(`nobody here is called ${quote(typed)}. ${didYouMean(typed, names)}`, {
      code: "nobody",
      name: typed,
    });
  return name;
}

function checkHitPoints(
  { hp, status, majorWound }: WrittenPosition,
  owner: Owner,
  around: Surroundings,
  place: Place,
): void {
  if (status === "dying" && majorWound === false)
    place.at("majorWound").coded({ code: "dyingUnwounded" }).refuse("one who is dying has a major wound.");
  if (hp === undefined) return;
  if (hp > 0 && (status === "dying" || status === "dead"))
    place.at("hp").coded({ code: "fallenWithHp" }).refuse(`one who is ${status} has 0 hit points.`);
  if (hp === 0 && status === "fled")
    place.at("hp").coded({ code: "fledAtZero" }).refuse("one who has fled has a hit point or more.");
  const most = owner.hp ?? hitPoints(maximum(owner.con), maximum(owner.siz), around.isPulp && owner.hero);
  if (hp > most && !around.rulebook.changesMaxHp)
    place
      .at("hp")
      .coded({ code: "overMaximum", most })
      .refuse(`${hp} is more than its maximum of ${most}. State both, as in "hp: ${hp}/${hp + 2}".`);
}

function ammunitionOf(
  written: number | ReadonlyMap<string, number>,
  owner: Owner,
  place: Place,
): Position["ammunition"] {
  const guns = owner.weapons.filter(({ ranged }) => ranged?.capacity !== undefined);
  if (guns.length === 0)
    return place.coded({ code: "noSuchWeapon" }).refuse("it carries no weapon with a capacity, so none can run out.");
  if (typeof written === "number" && guns.length > 1)
    return place.refuse(`say of which weapon, as in "{ ${guns[0]!.name}: ${written} }".`);
  const pairs = typeof written === "number" ? [[guns[0]!.name, written] as const] : [...written];
  const loaded = pairs.flatMap(([typed, rounds]) => {
    const gun = guns.find(({ name }) => name === spelled(typed, namesOf(guns)));
    const spot = typeof written === "number" ? place : place.at(typed);
    if (!gun)
      return (
        spot
          .coded({ code: "noSuchWeapon" })
          .refuse(`it has no such weapon with a capacity. ${didYouMean(typed, namesOf(guns))}`, "key") ?? []
      );
    if (rounds > gun.ranged!.capacity!) spot.refuse(`the ${gun.name} holds only ${gun.ranged!.capacity}.`);
    return [[gun.name, rounds] as const];
  });
  return Object.fromEntries(loaded);
}

function countersOf(
  written: WrittenPosition,
  owner: Owner,
  { names, rulebook }: Surroundings,
  place: Place,
): Position["counters"] {
  const counters = (["counters", "conditions"] as const).flatMap((field) =>
    [...(written[field] ?? [])].flatMap(([typed, given]) => {
      const { turns: value = FOREVER, source: typedSource } = typeof given === "number" ? { turns: given } : given;
      const read = (): NonNullable<Position["counters"]>[number] => {
        const source = typedSource === undefined ? undefined : nameIn(typedSource, names);
        const { name, condition } = rulebook.meaningOf(typed, source ?? owner.name);
        const needsSource =
          condition && (condition.endsWithSource || /"(?:who|against)":"source"/.test(JSON.stringify(condition)));
        if (needsSource && value > 0 && source === undefined)
          throw new Refusal(`say who set it, as in "conditions: { ${typed}: { source: ${names.at(-1)} } }".`);
        return { name, value, ...(condition && source !== undefined && { source }) };
      };
      return place.at(field, typed).attempt(read) ?? [];
    }),
  );
  return counters.length > 0 ? counters : undefined;
}

export function checkHolds(cast: readonly { readonly combatant: Combatant; readonly place: Place }[]): void {
  const held = new Map<string, string>();
  for (const { combatant, place } of cast) {
    const holder = combatant.now?.heldBy;
    if (holder === undefined) continue;
    if (held.has(holder))
      place.at("now", "heldBy").refuse(`${holder} already holds ${held.get(holder)}, and a maneuver holds only one.`);
    held.set(holder, combatant.name);
  }
}

/** Undefined where nothing is said. */
export function buildPosition(
  written: WrittenPosition,
  owner: Owner,
  around: Surroundings,
  place: Place,
): Position | undefined {
  const { lostTo, ammunition, heldBy, counters: _counters, conditions: _conditions, ...plain } = written;
  checkHitPoints(written, owner, around, place);
  const others = around.names.filter((name) => name !== owner.name);
  const position = stated({
    ...plain,
    lostTo: lostTo && Object.fromEntries(lostTo),
    ammunition: ammunition === undefined ? undefined : ammunitionOf(ammunition, owner, place.at("ammunition")),
    heldBy: heldBy && place.at("heldBy").attempt(() => nameIn(heldBy, others)),
    counters: countersOf(written, owner, around, place),
  });
  return Object.keys(position).length > 0 ? position : undefined;
}
