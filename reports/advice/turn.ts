import type { AdviceResult } from "../../analysis/advice/advise.js";
import type { RankedDeed, TurnAdvice } from "../../analysis/advice/turn.js";
import { MANEUVERS } from "../assumptions/tactics.js";
import { barChart } from "../charts/bars.js";
import { chartNote, marginNote, shortPercent } from "../figures.js";
import type { Section } from "../report.js";
import { capitalised, counted, listed } from "../words.js";
import { DOINGS, goalWords, points } from "./words.js";

const PLAIN_DEEDS = {
  "as written": "keep to the tactics as written",
  flee: "flee",
  "first aid": "give First Aid once",
  check: "work at the side's goal",
  wait: "only defend",
  dive: "dive for cover when shot at",
  psychoanalysis: "talk a friend out of a bout",
  "hold back": "hold back a friend who is in a bout",
  indulge: "indulge the mania",
};

function deedWords(deed: RankedDeed): string {
  if (deed.do === "maneuver") return `try to ${MANEUVERS[deed.goal]}`;
  if (deed.do === "use") return `use ${deed.rule}`;
  if (deed.do === "single out") return `go for ${deed.foe} first`;
  if (deed.do === "cast") return `cast ${deed.spell}`;
  if (deed.do !== "attack") return PLAIN_DEEDS[deed.do];
  if (deed.aim) return `aim, then shoot with ${deed.weapon}`;
  if (deed.shots !== undefined) return `fire ${counted(deed.shots, "shot")} with ${deed.weapon}`;
  return deed.weapon === "unarmed" ? "attack unarmed" : `attack with ${deed.weapon}`;
}

/** Tactics that come to one of the plain choices need no line of their own. */
function shownOf({ ranked }: TurnAdvice): { shown: RankedDeed[]; twin: RankedDeed | undefined } {
  const twin = ranked.find((deed) => deed.do === "attack" && deed.edge.value === 0);
  return { shown: ranked.filter((deed) => deed.do !== "as written" || !twin), twin };
}

/** The best, and all that cannot be told from it. */
function leadersOf(turn: TurnAdvice): RankedDeed[] {
  return shownOf(turn).shown.filter(({ cost }, at) => at === 0 || cost.verdict === "too close to call");
}

/** For the head of the report, where something clearly beats the tactics as written. */
export function turnWords(turn: TurnAdvice): string | false {
  const [first, ...rivals] = leadersOf(turn);
  const close =
    rivals.length > 0 ? ` It is too close to call whether to ${listed(rivals.map(deedWords), "or")} instead.` : "";
  return (
    first!.edge.verdict === "higher" &&
    `On your own turn, ${deedWords(first!)}: that adds ${points(first!.edge)}.${close}`
  );
}

export function turnCell(turn: TurnAdvice): string {
  const [first] = leadersOf(turn);
  return first!.edge.verdict === "higher"
    ? `${capitalised(deedWords(first!))}, by ${points(first!.edge)}`
    : "As written";
}

function costWords({ cost }: RankedDeed): string {
  return cost.verdict === "too close to call" ? cost.verdict : cost.value === 0 ? "nothing" : points(cost);
}

export function turnSection(result: AdviceResult, turn: TurnAdvice): Section {
  const { shown, twin } = shownOf(turn);
  const labelOf = (deed: RankedDeed): string => capitalised(deedWords(deed)) + (deed === twin ? " (as written)" : "");
  const clear = shown.slice(1).every(({ cost }) => cost.verdict === "higher");
  const finding = `For ${goalWords(result)}, ${clear ? "it is best to" : "nothing is clearly better than to"} ${deedWords(shown[0]!)}`;
  const bars = shown.map((deed) => ({ label: labelOf(deed), chance: deed.chance }));
  const alive = result.goal === "alive";
  const head = ["From this turn on", `Chance of ${goalWords(result)}`, "Costs", alive ? "Wins" : "Dies"];
  const rows = shown.map((deed, at) => [
    labelOf(deed),
    shortPercent(deed.chance),
    at === 0 ? "" : costWords(deed),
    shortPercent(alive ? deed.win : deed.dead),
  ]);
  const margins = marginNote(
    turn,
    shown.map(({ chance }) => ({ ...chance, kind: "chance" })),
    "paired trial",
  );
  const paragraph = `${finding}. All are played ${DOINGS[turn.defence]}, and give way to the tactics as written where they cannot be done or would change nothing. Foes whose nature it is pursue one who flees, and one who is caught fights on. ${margins}`;
  const chart = barChart(
    { name: "turn", finding, note: chartNote(turn, "paired trial") },
    bars,
    `Chance of ${goalWords(result)}`,
  );
  return { heading: "On your own turn", blocks: [{ chart }, { table: { head, rows } }, { paragraph }] };
}
