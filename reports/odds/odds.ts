import type { OddsResult } from "../../analysis/odds/odds.js";
import { DIFFICULTY_NAMES, difficultyNamed, LEVEL_NAMES, numberNeeded } from "../../sim/dice/levels.js";
import { barChart } from "../charts/bars.js";
import { COLOURS } from "../charts/theme.js";
import { percent } from "../figures.js";
import { metricRows } from "../metric-rows.js";
import type { Report, Section } from "../report.js";
import { capitalised, counted } from "../words.js";

function shown({ metrics }: OddsResult, metric: string): string {
  return percent(metrics[metric]!);
}

function diceWords(dice: number): string {
  const kind = dice > 0 ? "bonus" : "penalty";
  return dice === 0 ? "" : ` with ${counted(Math.abs(dice), `${kind} die`, `${kind} dice`)}`;
}

function difficultySection(result: OddsResult): Section {
  const rows = DIFFICULTY_NAMES.map((name) => [
    capitalised(name),
    // A roll of 1 always succeeds, and one of 100 never does.
    String(Math.min(99, Math.max(1, numberNeeded(result.skill, difficultyNamed(name))))),
    shown(result, `success.${name}`),
  ]);
  return { heading: "Success", blocks: [{ table: { head: ["Difficulty", "Roll at most", "Exact chance"], rows } }] };
}

function levelSection(result: OddsResult, heading: string): Section {
  const bars = LEVEL_NAMES.toReversed().map((name) => ({
    label: capitalised(name),
    chance: result.metrics[`level.${name}`]!,
    colour: name === "failure" || name === "fumble" ? COLOURS.orange : COLOURS.blue,
  }));
  const finding = `The check succeeds ${shown(result, "success")} of the time, and fumbles ${shown(result, "level.fumble")}`;
  return {
    heading,
    blocks: [
      { chart: barChart({ name: "levels", finding, note: "Exact." }, bars, "Share of rolls") },
      { table: { head: ["Level", "Exact chance"], rows: bars.map(({ label, chance }) => [label, percent(chance)]) } },
    ],
  };
}

const EXCHANGE_ROWS = [
  ["lands", "The attack lands"],
  ["extreme", "It lands for extreme damage"],
  ["hitBack", "The attacker is hit back"],
  ["neither", "Nobody is hit"],
] as const;

function exchangeSection(result: OddsResult, finding: string): Section {
  const bars = [
    { label: "Lands on a dodger", chance: result.metrics["lands.dodge"]! },
    { label: "Lands on one fighting back", chance: result.metrics["lands.fight-back"]! },
    { label: "The attacker is hit back", chance: result.metrics["hitBack.fight-back"]!, colour: COLOURS.orange },
  ];
  const rows = EXCHANGE_ROWS.map(([metric, words]) => [
    words,
    shown(result, `${metric}.dodge`),
    shown(result, `${metric}.fight-back`),
  ]);
  return {
    heading: "One exchange",
    blocks: [
      { chart: barChart({ name: "exchange", finding, note: "Exact." }, bars, "Share of attacks") },
      { table: { head: ["Exact chance", "Against a dodge", "Against a fight-back"], rows } },
    ],
  };
}

export function oddsReport(result: OddsResult): Report {
  const skill = `Skill ${result.skill}${diceWords(result.dice)}`;
  const data = { rows: metricRows(result.metrics), result };
  if (result.against === undefined)
    return {
      title: skill,
      answer: `The check succeeds ${shown(result, "success")} of the time.`,
      sections: [difficultySection(result), levelSection(result, "Level rolled")],
      ...data,
    };
  const finding = `The attack lands ${shown(result, "lands.dodge")} of the time on a dodger, and ${shown(result, "lands.fight-back")} on one who fights back`;
  return {
    title: `${skill} against ${result.against}`,
    answer: `${finding}. Fighting back hits the attacker ${shown(result, "hitBack.fight-back")} of the time.`,
    sections: [exchangeSection(result, finding), { ...levelSection(result, "The attacker's roll"), detail: true }],
    ...data,
  };
}
