import type * as z from "zod";
import { canBeShaken } from "../../../sim/rules/sanity.js";
import { combatantList } from "../schema/entry-schema.js";
import { buildHeading } from "../schema/heading.js";
import { eventList, replace, skillsChecked } from "../timeline/event-schema.js";
import { warnOfCosts } from "../timeline/lore.js";
import { buildTimeline } from "../timeline/timeline.js";
import { fileOf, type Kind } from "./kind.js";

const { shape, schema } = fileOf(
  "sanity",
  { replace },
  {
    investigators: combatantList.describe("Those whose minds are at stake"),
    events: eventList.describe("What befalls them, in the order in which each begins"),
  },
);

export const sanity: Kind<z.output<typeof schema>> = {
  shape,
  schema,

  lists: (file) => [
    {
      name: "investigators",
      path: ["investigators"],
      entries: file.investigators,
      heroes: true,
      players: file,
    },
  ],

  stages: () => [{ kind: "sanity", sides: ["investigators"] }],

  usedSkills: (file) => skillsChecked(file.events),

  build(file, [players = []], place) {
    const investigators = players.map(({ combatant }) => combatant);
    const heading = buildHeading(file, "A timeline of shocks");
    if (file.maxRounds !== undefined) place.at("maxRounds").warn("a timeline has no rounds, so this changes nothing.");
    for (const { combatant, place: spot } of players) {
      if (!canBeShaken(combatant))
        spot.warn("monsters and the fearless make no Sanity checks, so no shock touches this one.");
      else if (heading.rules.luck === "pulp" && combatant.hero && combatant.tactics.luckLimit === 0)
        spot.warn('this hero will spend no Luck to halve a loss. To allow it, add "tactics: { luckLimit: 20 }".');
    }
    const timeline = buildTimeline(file.events, investigators, place.at("events"));
    warnOfCosts(timeline.happenings, players, heading.rules);
    return { kind: "sanity", ...heading, investigators, ...timeline };
  },
};
