// A replay in Russian. Each event is the values of a message, and is set out as its English is.
import { ENGLISH } from "../../../reports/narration/passages.js";
import type { Line, Phrasebook } from "../../../reports/narration/phrasebook.js";
import { capitalised, present } from "../../../reports/words.js";
import { levelOf } from "../../../sim/dice/levels.js";
import type { Reasons } from "../../../sim/events/combat.js";
import type { TrialEvent } from "../../../sim/events/trial.js";
import { WORDS, type Values } from "./words.js";

const { maybe, name, skill } = WORDS.ru;

const NAMED = "who target toward from until patient weapon spell name what side winner rule".split(" ");
/** An event's message may be chosen by the value of one of these. */
const VARIANTS = ["how", "why", "verdict", "kind", "action"];

const say = (key: string, values?: Values): string => maybe(`replay.${key}`, values)!;
const listed = (names: readonly string[]): string => names.map(name).join(", ");

function because({ bonus, penalty }: Reasons): string {
  const worded = (reasons: readonly string[]): string =>
    reasons
      .map((reason) => reason.split(" ×"))
      .map(([reason, ...dice]) => [maybe(`reason.${reason}`) ?? name(reason!), ...dice].join(" ×"))
      .join(", ");
  return present([
    bonus.length > 0 && say("bonus", { list: worded(bonus) }),
    penalty.length > 0 && say("penalty", { list: worded(penalty) }),
  ]).join("");
}

/** What a roll is for: a purpose of the engine's, a rule's dice, or else a skill. */
function purposeOf(purpose: string): string {
  const [source, ...rest] = purpose.split(" ");
  const own = source === "effect" ? `«${name(rest.join(" "))}»` : skill(source === "sheet" ? rest.join(" ") : purpose);
  return (maybe(`purpose.${purpose}`) ?? own) || "none";
}

/** What a message needs besides the event's own fields. */
function factsOf(event: TrialEvent): Values {
  switch (event.type) {
    case "check": {
      const level = say(`level.${levelOf(event.roll, event.skill, event.difficulty)}`);
      const [tens, extra] = [event.tens.map((ten) => `${ten}0`).join(", "), Math.abs(event.dice)];
      return { purpose: purposeOf(event.purpose), level, tens, extra, isBonus: event.dice > 0 };
    }
    case "roll":
      return {
        purpose: purposeOf(event.purpose),
        faces: event.faces.join() === String(event.total) ? "none" : event.faces.join(", "),
      };
    case "effect sets": {
      const word =
        maybe(`word.${event.word}`) ?? maybe(`skill.${event.word.replace("skills.", "")}`) ?? name(event.word);
      return { word: event.who ? word : capitalised(word), value: maybe(`value.${event.value}`) ?? event.value };
    }
    case "order":
      return { names: listed(event.names) };
    case "defends":
      return { goal: maybe(`goal.verb.${event.how}`), lands: maybe(`replay.lands.${event.lands}`) };
    case "maneuver":
      return { goal: maybe(`goal.verb.${event.goal}`) };
    case "goal":
      return { outcome: say(`reached.${event.goal}`, { weapon: name(event.weapon ?? "") }) };
    case "bout":
      return { bout: say(`madness.${event.bout}`) };
    case "works":
      return { skill: skill(event.skill) };
    case "first aid":
      return { isSelf: event.patient === event.who };
    case "spell":
      return { isSelf: event.target === event.who };
    case "fight ends":
      return { isDraw: event.winner === null, by: say(`ending.${event.by}`), isTime: event.by === "time" };
    case "takes care":
    case "tackles":
    case "batters":
      return { obstacle: name(event.obstacle.name ?? event.obstacle.kind) };
    default:
      return {};
  }
}

function tell(event: TrialEvent): Line | Line[] {
  const english = (ENGLISH[event.type] as (event: TrialEvent) => Line | Line[])(event);
  const fields: Values = { ...event };
  const values = {
    ...fields,
    ...Object.fromEntries(NAMED.map((key) => [key, name(typeof fields[key] === "string" ? fields[key] : "")])),
    ...("purpose" in event && event.who === "" && { who: say("keeper") }),
    hasOwner: !!fields.who,
    reasons: "reasons" in event && because(event.reasons),
    ...factsOf(event),
  };
  const keys = [...VARIANTS.map((key) => `${event.type}.${String(fields[key])}`), event.type];
  const text = keys.map((key) => maybe(`event.${key}`, values)).find((each) => each !== undefined);
  const [role] = Object.keys([english].flat()[0] ?? {});
  return text === undefined || role === undefined ? english : ({ [role]: capitalised(text) } as Line);
}

/** An event with no Russian is told in English. */
export const RUSSIAN: Phrasebook<TrialEvent> = {
  ...(Object.fromEntries(Object.keys(ENGLISH).map((type) => [type, tell])) as unknown as Phrasebook<TrialEvent>),
  roster: ({ fighters }) => [
    { heading: say("roster") },
    ...[...new Set(fighters.map(({ side }) => side))].map((side) => {
      const members = fighters.filter((one) => one.side === side);
      const list = members.map((one) => say("fighter", { ...one, name: name(one.name) })).join(", ");
      return { deed: `${capitalised(name(side))}: ${list}.` };
    }),
  ],
  pursuit: ({ quarry, pursuers, length }) => [
    { heading: say("pursuit") },
    { deed: say("pursuers", { length, list: listed(pursuers) }) },
    { deed: say("quarry", { list: quarry.map((one) => say("runner", { ...one, name: name(one.name) })).join(", ") }) },
  ],
  blow: ({ how, damage, stopped }) =>
    present([
      how !== "rolled" && say(`blow.${how}`, { damage }),
      stopped > 0 && say(stopped === damage ? "blow.allStopped" : "blow.stopped", { stopped, damage }),
      damage === 0 && say("blow.harmless"),
    ]).map((detail) => ({ detail })),
};
