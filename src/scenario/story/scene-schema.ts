import * as z from "zod";
import { LIMITS } from "../../../sim/limits.js";
import { Refusal } from "../../../sim/refusal.js";
import { HOURS_A_DAY } from "../../../sim/sanity/time.js";
import { ON_DEFEAT, type Scene } from "../../../sim/scenario/story.js";
import { entriesOf, findKey } from "../../text/keys.js";
import { CHASE_FIELDS } from "../kinds/chase.js";
import { COMBAT_FIELDS, sideLists } from "../kinds/combat.js";
import { trackSchema } from "../kinds/track.js";
import { COMBATANT_FIELDS, combatantList } from "../schema/entry-schema.js";
import { ruleList } from "../schema/rule-schema.js";
import { fields, list } from "../schema/shapes.js";
import { choice, flag, numberOrText, text, whole } from "../schema/values.js";
import type { Place } from "../source/place.js";
import { EVENT_FIELDS, eventList, LAST_DAY } from "../timeline/event-schema.js";
import { parseSpan } from "../timeline/spans.js";

/** In hours. A bare number is days, and 0 is no rest at all, so that a sweep can start there. */
export function restLength(typed: string): number {
  if (/^-\d/.test(typed)) throw new Refusal("a rest cannot be shorter than 0 days.");
  if (/^0 ?[a-z]*$/i.test(typed)) return 0;
  return /^\d+$/.test(typed) ? HOURS_A_DAY * Number(typed) : parseSpan(typed);
}

const ENCOUNTER_FIELDS = {
  tactics: COMBATANT_FIELDS.tactics.describe("Laid over the tactics of each of the party, for this scene"),
  onDefeat: choice(ON_DEFEAT, "a fate").describe("Whether the beaten leave the story or go on with it (taken)"),
  maxRounds: whole(1, LIMITS.rounds).describe("A draw after this many rounds (the story's)"),
};

/** What makes a scene one of a kind. `name` and `who` go with any. */
const { name, who, ...OWN_EVENT_FIELDS } = EVENT_FIELDS;
const FIELDS_OF = {
  chase: {
    track: trackSchema.describe("A chase's length, and what lies in the way"),
    pursuers: combatantList.describe("Who runs after the party (the foes left standing in the fight before)"),
    quarry: combatantList.describe("Whom the party runs after"),
    ...CHASE_FIELDS,
  },
  combat: {
    foes: combatantList.describe("Whom the party fights (the pursuers of the chase before)"),
    allies: combatantList.describe("Who fights beside the party"),
    sides: sideLists.describe("In place of foes: the other sides, under any names"),
    ...COMBAT_FIELDS,
  },
  rest: {
    rest: numberOrText("a number of days, or a time such as 8 hours", restLength).describe("Days, or such as 8 hours"),
    weeks: whole(0, LAST_DAY).describe("The length of a rest"),
    days: whole(0, LAST_DAY).describe("The length of a rest"),
    hours: whole(0, LAST_DAY).describe("The length of a rest"),
    firstAid: flag.describe("The rest begins with one try at First Aid for each injury"),
    doctor: flag.describe("A doctor reaches the stabilised within the hour, so they roll no more CON"),
  },
  sanity: { events: eventList.describe("What befalls the party's minds"), ...OWN_EVENT_FIELDS },
};

const KINDS = Object.keys(FIELDS_OF) as Scene["kind"][];

const scene = fields({
  title: text().describe("What reports and paths call it"),
  kind: choice([...KINDS, "fight"], "a kind of scene").describe("Plain from its other fields, where left out"),
  name,
  who: who.describe("Who of the party is in it (everyone; or those who fled, or were caught, in the scene before)"),
  sceneRules: ruleList.describe("Effects that belong to this scene"),
  ...FIELDS_OF.combat,
  ...FIELDS_OF.chase,
  ...FIELDS_OF.sanity,
  ...FIELDS_OF.rest,
  ...ENCOUNTER_FIELDS,
});

export type WrittenScene = z.output<typeof scene>;

/** Reads `- chase: { … }` as `- { kind: chase, … }`, and a list under `sanity` or `fight` as its events or foes. */
export function unwrapped(value: unknown): unknown {
  const pairs = entriesOf(value)?.flatMap(([key, inner]): [string, unknown][] => {
    const kind = findKey(key, [...KINDS, "fight"]);
    const own = kind && entriesOf(inner);
    if (own) return [["kind", kind], ...own];
    if (!Array.isArray(inner) || !kind || kind === "rest" || kind === "chase") return [[key, inner]];
    return [[kind === "sanity" ? "events" : "foes", inner]];
  });
  return pairs && new Set(pairs.map(([key]) => key)).size === pairs.length ? new Map(pairs) : value;
}

export const sceneList = list(z.preprocess(unwrapped, scene), LIMITS.scenes, "scenes");

function takes(kind: Scene["kind"], field: string): boolean {
  const fights = kind === "combat" || kind === "chase";
  const shared = fights ? Object.hasOwn(ENCOUNTER_FIELDS, field) || field === "trigger" : field === "for";
  return (
    shared || ["title", "kind", "name", "who", "sceneRules"].includes(field) || Object.hasOwn(FIELDS_OF[kind], field)
  );
}

/** As stated, or else as its fields show. */
export function kindOfScene(written: WrittenScene): Scene["kind"] | undefined {
  if (written.kind) return written.kind === "fight" ? "combat" : written.kind;
  return KINDS.find((kind) => Object.keys(written).some((field) => Object.hasOwn(FIELDS_OF[kind], field)));
}

const WORDS = { combat: "a fight", chase: "a chase", sanity: "a scene of Sanity events", rest: "a rest" };

/** Refuses a scene of no kind, and the fields of another kind. */
export function checkFields(written: WrittenScene, place: Place): void {
  const kind = kindOfScene(written);
  if (!kind)
    return place.refuse("nothing happens in this scene. It takes one of: foes, track, loss, tome, cast, events, rest.");
  for (const field of Object.keys(written).filter((one) => !takes(kind, one))) {
    const owners = KINDS.filter((other) => takes(other, field)).map((other) => WORDS[other]);
    place
      .at(field)
      .refuse(`this goes with ${owners.join(" or ")}, and this is ${WORDS[kind]}. Write two scenes.`, "key");
  }
}
