import type { AdviceResult } from "../../analysis/advice/advise.js";
import type { Deed, TurnAdvice } from "../../analysis/advice/turn.js";
import { MANEUVERS } from "../assumptions/tactics.js";
import { barChart } from "../charts/bars.js";
import { chartNote, difference, marginNote, shortPercent } from "../figures.js";
import type { Section } from "../report.js";
import { capitalised, counted } from "../words.js";
import { DOINGS, goalWords, points } from "./words.js";

function deedWords(deed: Deed): string {
  if (deed.do === "maneuver") return `try to ${MANEUVERS[deed.goal]}`;
  if (deed.do === "use") return `use ${deed.rule}`;
  if (deed.do !== "attack") return deed.do === "flee" ? "flee" : "keep to the tactics as written";
  if (deed.shots !== undefined) return `fire ${counted(deed.shots, "shot")} with ${deed.weapon}`;
  return deed.weapon === "unarmed" ? "attack unarmed" : `attack with ${deed.weapon}`;
}

/** For the head of the report, where something clearly beats the tactics as written. */
export function turnWords({ ranked }: TurnAdvice): string | false {
  const first = ranked[0]!;
  return first.edge.verdict === "higher" && `On your own turn, ${deedWords(first)}: that adds ${points(first.edge)}.`;
}

export function turnSection(result: AdviceResult, turn: TurnAdvice): Section {
  // Tactics that come to one of the plain choices need no line of their own.
  const twin = turn.ranked.find((deed) => deed.do === "attack" && deed.edge.value === 0);
  const shown = turn.ranked.filter((deed) => deed.do !== "as written" || !twin);
  const labelOf = (deed: Deed): string => capitalised(deedWords(deed)) + (deed === twin ? " (as written)" : "");
  const [first, second] = shown;
  const clear = first!.chance.low > second!.chance.high;
  const finding = `For ${goalWords(result)}, ${clear ? "it is best to" : "nothing is clearly better than to"} ${deedWords(first!)}`;
  const bars = shown.map((deed) => ({ label: labelOf(deed), chance: deed.chance }));
  const alive = result.goal === "alive";
  const head = ["Every turn", `Chance of ${goalWords(result)}`, "Change", alive ? "Wins" : "Dies"];
  const rows = shown.map((deed) => [
    labelOf(deed),
    shortPercent(deed.chance),
    deed.edge.value === 0 ? "" : difference(deed.edge, "chance"),
    shortPercent(alive ? deed.win : deed.dead),
  ]);
  const margins = marginNote(
    turn,
    shown.map(({ chance }) => ({ ...chance, kind: "chance" })),
    "paired trial",
  );
  const paragraph = `${finding}. All are played ${DOINGS[turn.defence]}, and the change is from the tactics as written. A maneuver that would change nothing gives way to an attack, and nobody chases one who flees. ${margins}`;
  const chart = barChart(
    { name: "turn", finding, note: chartNote(turn, "paired trial") },
    bars,
    `Chance of ${goalWords(result)}`,
  );
  return { heading: "On your own turn", blocks: [{ chart }, { table: { head, rows } }, { paragraph }] };
}
