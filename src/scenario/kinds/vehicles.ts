import type * as z from "zod";
import { VEHICLES } from "../../../sim/catalog/vehicles.js";
import { LIMITS } from "../../../sim/limits.js";
import { BASE_SKILLS, CHARACTERISTICS } from "../../../sim/scenario/skills.js";
import type { Chase, Vehicle } from "../../../sim/scenario/chase.js";
import { didYouMean, namesOf, quote } from "../../../sim/suggest.js";
import { nameKey } from "../../text/keys.js";
import { fields, list } from "../schema/shapes.js";
import { checkSkill } from "../schema/skills.js";
import { choice, skill, text, whole } from "../schema/values.js";
import type { Place } from "../source/place.js";

const vehicle = fields(
  {
    use: choice(namesOf(VEHICLES), "a vehicle of the catalogue").describe("A catalogue vehicle; fields beside it win"),
    name: text().describe("What reports and paths call it"),
    mov: whole(0).describe("Its movement rate, which replaces its driver's"),
    build: whole(1, LIMITS.dice).describe("It rams for 1d10 a point, and loses a point to each 10 of damage"),
    armor: whole(0).describe("What it gives those inside (2 in a car or truck)"),
    skill: skill.describe("What its driver rolls (drive auto)"),
    passengers: list(text(), LIMITS.combatants, "passengers").describe("Others of the driver's side, by name"),
  },
  { driver: text().describe("One of the quarry or the pursuers, by name") },
);

export const vehicleList = list(vehicle, LIMITS.combatants, "vehicles");

type Written = z.output<typeof vehicle>;
type Sides = Pick<Chase, "quarry" | "pursuers">;

export function buildVehicles(
  all: readonly Written[],
  sides: Sides,
  skills: readonly string[],
  place: Place,
): Vehicle[] {
  const aboard = new Set<string>();
  return all.flatMap((written, at) => {
    const spot = place.at(at);
    const printed = VEHICLES.find(({ name }) => name === written.use);
    const { name = "vehicle", mov, build, armor, skill: driving = "drive auto" } = { ...printed, ...written };
    const crew = crewOf(written, sides, aboard, spot);
    if (mov === undefined || build === undefined)
      return spot.refuse('a vehicle needs "mov" and "build", or "use" with one from the catalogue.') ?? [];
    const built = {
      name,
      mov,
      build,
      ...(armor && { armor }),
      skill: checkSkill(driving, skills, spot.at("skill")),
      crew,
    };
    warnIfUntrained(built, sides, spot.at("driver"));
    return built;
  });
}

function warnIfUntrained({ skill: rolled, crew }: Vehicle, { quarry, pursuers }: Sides, place: Place): void {
  const driver = [...quarry, ...pursuers].find(({ name }) => name === crew[0]);
  const hasBase = BASE_SKILLS.has(rolled) || [...CHARACTERISTICS, "dodge"].includes(rolled);
  if (driver && !hasBase && !Object.hasOwn(driver.skills, rolled))
    place.warn(`${driver.name} has no value for ${quote(rolled)}, and so rolls against 1. Give one under skills.`);
}

function crewOf({ driver, passengers = [] }: Written, sides: Sides, aboard: Set<string>, place: Place): string[] {
  const names = [...sides.quarry, ...sides.pursuers].map(({ name }) => name);
  const isQuarry = (typed: string): boolean => sides.quarry.some(({ name }) => nameKey(name) === nameKey(typed));
  const hasDriver = names.some((known) => nameKey(known) === nameKey(driver));
  return [driver, ...passengers].flatMap((typed, seat) => {
    const spot = seat === 0 ? place.at("driver") : place.at("passengers", seat - 1);
    const name = names.find((known) => nameKey(known) === nameKey(typed));
    if (name === undefined)
      return spot.refuse(`nobody here is called ${quote(typed)}. ${didYouMean(typed, names)}`) ?? [];
    if (aboard.has(name)) spot.refuse(`${name} already has a seat, and can take only one.`);
    else if (hasDriver && isQuarry(name) !== isQuarry(driver)) spot.refuse(`${name} is not on the driver's side.`);
    aboard.add(name);
    return name;
  });
}
