import type * as z from "zod";
import { LIMITS } from "../../../sim/limits.js";
import { ON_CATCH, USUAL_LEAD, type Chase } from "../../../sim/scenario/chase.js";
import type { Combatant } from "../../../sim/scenario/combatant.js";
import type { Style } from "../../../sim/scenario/tactics.js";
import type { Player } from "../cast/cast.js";
import { checkChaseTactics } from "../cast/chase-tactics.js";
import { checkHolds } from "../cast/position.js";
import { withStyleOnTheRun } from "../cast/styles.js";
import { combatantList, difficulty, STYLE_FIELDS } from "../schema/entry-schema.js";
import { buildHeading, DEFAULT_ROUNDS } from "../schema/heading.js";
import { fields, shorthand, type Optional } from "../schema/shapes.js";
import { checkSkill } from "../schema/skills.js";
import { choice, skill, whole } from "../schema/values.js";
import type { Place } from "../source/place.js";
import { fileOf, type Kind } from "./kind.js";
import { buildTrack, skillsOfTrack, trackSchema } from "./track.js";
import { buildVehicles, vehicleList } from "./vehicles.js";

const getaway = fields(
  { difficulty: difficulty.describe("Of the check (regular)") },
  { check: skill.describe("The skill or characteristic that is rolled") },
);

/** A chase's optional fields, wherever it is written. It also needs `track`, and its two sides. */
export const CHASE_FIELDS = {
  lead: whole(1, LIMITS.segments).describe(`The segment on which the quarry starts (${USUAL_LEAD})`),
  onCatch: choice(ON_CATCH, "a way to go on").describe("Whether a catch ends it, or leads to blows (stop)"),
  vehicles: vehicleList.describe("Who drives or rides what; the rest are on foot"),
  getaway: shorthand("check", getaway).describe("A check that shakes off the pursuit, by the order `do: check`"),
};

export type WrittenChase = Optional<typeof CHASE_FIELDS> & {
  readonly track: z.output<typeof trackSchema>;
  readonly maxRounds?: number;
  readonly style?: Style;
};

const { shape, schema } = fileOf(
  "chase",
  { ...CHASE_FIELDS, ...STYLE_FIELDS },
  {
    quarry: combatantList.describe("Those who run away"),
    pursuers: combatantList.describe("Those who run after them"),
    track: trackSchema.describe("Its length, and what lies in the way"),
  },
);

export const chase: Kind<z.output<typeof schema>> = {
  shape,
  schema,

  lists: ({ quarry, pursuers }) => [
    { name: "quarry", path: ["quarry"], entries: quarry, heroes: true },
    { name: "pursuers", path: ["pursuers"], entries: pursuers, heroes: false },
  ],

  stages: () => [{ kind: "chase", sides: ["quarry", "pursuers"] }],

  usedSkills: skillsOfChase,

  build(file, cast, place) {
    const [quarry = [], pursuers = []] = cast;
    const heading = buildHeading(file, "A chase");
    const built = buildChase(file, { quarry, pursuers }, place);
    place.findings.settle();
    checkChaseTactics(built, heading.rules, cast.flat());
    return { kind: "chase", ...heading, ...built };
  },
};

export function skillsOfChase(written: WrittenChase): string[] {
  const others = [written.getaway?.check, ...(written.vehicles ?? []).map((vehicle) => vehicle.skill)];
  return [...skillsOfTrack(written.track), ...others.filter((name) => name !== undefined)];
}

export function buildChase(
  written: WrittenChase,
  cast: Record<"quarry" | "pursuers", readonly Player[]>,
  place: Place,
): Chase {
  const skills = [...cast.quarry, ...cast.pursuers].flatMap(({ combatant }) => Object.keys(combatant.skills));
  checkHolds([...cast.quarry, ...cast.pursuers]);
  const track = buildTrack(written.track, skills, place.at("track"));
  const styled = (player: Player): Combatant => withStyleOnTheRun(player, written.style, track);
  const sides = { quarry: cast.quarry.map(styled), pursuers: cast.pursuers.map(styled) };
  const { lead = USUAL_LEAD, onCatch = "stop", maxRounds = DEFAULT_ROUNDS } = written;
  if (lead >= track.length) {
    const spot = written.lead === undefined ? place.at("track", "length") : place.at("lead");
    spot.refuse(
      `with a lead of ${lead} on a track of ${track.length}, the quarry has already escaped. Shorten the lead.`,
    );
  }
  return {
    ...sides,
    lead,
    onCatch,
    track,
    vehicles: buildVehicles(written.vehicles ?? [], sides, skills, place.at("vehicles")),
    ...(written.getaway && {
      getaway: {
        check: checkSkill(written.getaway.check, skills, place.at("getaway", "check")),
        difficulty: written.getaway.difficulty ?? "regular",
      },
    }),
    maxRounds,
  };
}
