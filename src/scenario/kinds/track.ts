import type * as z from "zod";
import { maximum } from "../../../sim/dice/dice.js";
import { LIMITS } from "../../../sim/limits.js";
import { USUAL_YARDS, type Obstacle, type Track } from "../../../sim/scenario/chase.js";
import { difficulty } from "../schema/entry-schema.js";
import { fields, list } from "../schema/shapes.js";
import { checkSkill } from "../schema/skills.js";
import { diceOf, stated } from "../schema/stated.js";
import { roll, skill, text, whole } from "../schema/values.js";
import type { Place } from "../source/place.js";

const OBSTACLE_FIELDS = {
  at: whole(0).describe("The segment whose way in it guards"),
  chance: whole(0, 100).describe("In place of at: its percent chance on each free segment ahead of the quarry"),
  name: text().describe("What reports and replays call it"),
  difficulty: difficulty.describe("Of the check (regular)"),
};

const hazard = fields(
  { ...OBSTACLE_FIELDS, damage: roll.describe("What a failure costs, besides 1d3 actions (none)") },
  { skill: skill.describe("The skill or characteristic that is rolled") },
);

const barrier = fields({
  ...OBSTACLE_FIELDS,
  skill: skill.describe("The skill or characteristic that gets one past; with none, it must be broken"),
  hp: whole(1).describe("Hit points, if it can be broken"),
});

export const trackSchema = fields(
  {
    hazards: list(hazard, LIMITS.segments, "hazards").describe("A failure gets one past, hurt and delayed"),
    barriers: list(barrier, LIMITS.segments, "barriers").describe("A failure leaves one where one was"),
    yards: whole(1, 1_000).describe(`Yards to a segment, for shots and orders (${USUAL_YARDS})`),
  },
  { length: whole(2, LIMITS.segments).describe("The segment on which the quarry has escaped") },
);

type WrittenTrack = z.output<typeof trackSchema>;
type WrittenObstacle = z.output<typeof barrier> & Pick<z.output<typeof hazard>, "damage">;

export function skillsOfTrack({ hazards = [], barriers = [] }: WrittenTrack): string[] {
  return [...hazards, ...barriers].flatMap((written) => written.skill ?? []);
}

/** `skills` are those that any runner has a value for. */
export function buildTrack(written: WrittenTrack, skills: readonly string[], place: Place): Track {
  const { length, yards = USUAL_YARDS } = written;
  const taken = new Map<number, string>();
  let chances = 0;
  const build = (kind: Obstacle["kind"], one: WrittenObstacle, spot: Place): Obstacle => {
    checkWhere(one, length, spot);
    if (one.at !== undefined && taken.has(one.at))
      spot
        .at("at")
        .refuse(`segment ${one.at} already has a ${taken.get(one.at)}, and takes only one. Move one of them.`);
    if (one.at !== undefined) taken.set(one.at, kind);
    chances += one.chance ?? 0;
    if (one.chance && chances > 100)
      spot
        .at("chance")
        .refuse(`the chances come to ${chances}% here, and a segment takes only one. Keep them to 100%.`);
    return buildObstacle(kind, one, skills, spot);
  };
  const obstacles = [
    ...(written.hazards ?? []).map((one, at) => build("hazard", one, place.at("hazards", at))),
    ...(written.barriers ?? []).map((one, at) => build("barrier", one, place.at("barriers", at))),
  ];
  return { length, yards, obstacles };
}

function checkWhere({ at, chance }: WrittenObstacle, length: number, place: Place): void {
  if ((at === undefined) === (chance === undefined))
    place.refuse('this takes either "at", its segment, or "chance", to draw it afresh for each trial.');
  else if (at === 0) place.at("at").refuse(`nobody enters segment 0, where the pursuers start. Use 1 to ${length}.`);
  else if (at !== undefined && at > length)
    place.at("at").refuse(`segment ${at} is off the track, which ends at ${length}.`);
}

function buildObstacle(
  kind: Obstacle["kind"],
  written: WrittenObstacle,
  skills: readonly string[],
  place: Place,
): Obstacle {
  const { name, at, chance, hp } = written;
  if (written.skill === undefined && hp === undefined)
    place.refuse('nobody could get past this. Give it a "skill" to roll, or "hp" so that it can be broken.');
  else if (written.skill === undefined && written.difficulty)
    place.at("difficulty").refuse('there is no check for this to apply to. Add a "skill".');
  const damage = diceOf(written.damage);
  return {
    kind,
    difficulty: written.difficulty ?? "regular",
    ...stated({
      name,
      at,
      chance,
      hp,
      skill: written.skill && checkSkill(written.skill, skills, place.at("skill")),
      damage: damage && maximum(damage) > 0 ? damage : undefined,
    }),
  };
}
