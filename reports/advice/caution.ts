import { CAUTIONS, type Caution, type CautionResult } from "../../analysis/advice/caution.js";
import { exactly } from "../../analysis/statistics/intervals.js";
import type { ChaseScenario } from "../../sim/scenario/chase.js";
import { assumptionSections } from "../assumptions/sections.js";
import { barChart } from "../charts/bars.js";
import { COLOURS } from "../charts/theme.js";
import { chartNote, difference, figure, methodNote, percent, shortPercent } from "../figures.js";
import { metricOf } from "../lookup.js";
import { metricName, metricPhrase } from "../metric-names.js";
import { metricRows } from "../metric-rows.js";
import type { Cell, Provenance, Report, Section } from "../report.js";
import { sidesTable } from "../rows.js";
import { cautionWords, checkOf, obstacleName } from "../scenes/chase-words.js";
import { capitalised, listed, present } from "../words.js";

const TITLES = ["No bonus die", "One die", "Two dice"];

function rivalsOf({ best }: CautionResult): Caution[] {
  return CAUTIONS.filter((caution) => caution !== best);
}

function verdictWords(result: CautionResult): string {
  const { best, policies, for: who } = result;
  const level = rivalsOf(result).filter((one) => !["higher", "lower"].includes(policies[one].difference.verdict));
  if (level.length === 0) return `${who} should ${cautionWords(best)} (caution: ${best})`;
  const equals = listed([best, ...level].toSorted((a, b) => a - b).map(String));
  return `For ${who}, caution ${equals} are ${result.method === "exact" ? "equally good" : "too close to call"}`;
}

/** One who dawdles and is caught at once never falls, so advice on staying alive must give its price. */
function priceWords({ goal, best, policies, for: who }: CautionResult): string {
  const caught = goal === "alive" ? policies[best].metrics[`caught.${who}`] : undefined;
  if (!caught || caught.value === 0) return "";
  return ` What follows a capture is not counted, and ${who} is then caught in ${percent(caught)} of chases.`;
}

function answerOf(result: CautionResult): string {
  const { best, policies, metric } = result;
  const at = (caution: Caution): string =>
    `${percent(metricOf(policies[caution], metric))} with ${TITLES[caution]!.toLowerCase()}`;
  const chance = capitalised(metricPhrase(metric, "chance"));
  return `${verdictWords(result)}. ${chance} is ${at(best)}, against ${listed(rivalsOf(result).map(at))}.${priceWords(result)}`;
}

function wholeChaseSection(result: CautionResult): Section {
  const { best, policies, metric, for: who } = result;
  const bars = CAUTIONS.map((caution) => ({
    label: TITLES[caution]!,
    chance: metricOf(policies[caution], metric),
    colour: caution === best ? COLOURS.blue : COLOURS.grey,
  }));
  const caption = { name: "caution", finding: verdictWords(result), note: chartNote(result, "paired trial") };
  const own = ["escape", "caught", "hpLost", "down", "dead"].map((measure) => `${measure}.${who}`);
  const [first, ...rest] = [...new Set([metric, ...own, "rounds"])]
    .filter((name) => Object.hasOwn(policies[0].metrics, name))
    .map((name) => [metricName(name), ...CAUTIONS.map((caution) => figure(metricOf(policies[caution], name)))]);
  const behind = CAUTIONS.map((caution) =>
    caution === best ? "–" : difference(policies[caution].difference, "chance"),
  );
  return {
    heading: `The whole chase (${result.method})`,
    blocks: [
      { chart: barChart(caption, bars, capitalised(metricPhrase(metric, "chance"))) },
      { table: { head: ["Outcome", ...TITLES], rows: [first!, ["Against the best", ...behind], ...rest] } },
      {
        paragraph: `${methodNote(result, "paired trial")}. Each point of caution is one action for one bonus die, at every obstacle alike. Everyone else keeps their tactics.`,
      },
    ],
  };
}

function crossingSection({ crossings }: CautionResult): Section | undefined {
  if (crossings.length === 0) return undefined;
  const rows = crossings
    .toSorted((a, b) => (a.obstacle.at ?? Number.MAX_VALUE) - (b.obstacle.at ?? Number.MAX_VALUE))
    .map(({ obstacle, chances }) => [
      `${capitalised(obstacleName(obstacle))}${obstacle.at === undefined ? "" : ` at ${obstacle.at}`} (${checkOf(obstacle)})`,
      ...chances.map((chance) => shortPercent(exactly(chance))),
    ]);
  return { heading: "The chance of passing each check (exact)", blocks: [sidesTable(["Obstacle", ...TITLES], [rows])] };
}

function rowsOf({ policies }: CautionResult): Cell[][] {
  const rows = CAUTIONS.flatMap((caution) =>
    metricRows(policies[caution].metrics)
      .slice(1)
      .map((row) => [caution, ...row]),
  );
  return [["caution", ...metricRows({})[0]!], ...rows];
}

/** How much caution should one buy? `chase` has the runner follow the advice. */
export function cautionReport(result: CautionResult, chase: ChaseScenario, provenance: Provenance): Report {
  return {
    title: chase.title,
    answer: answerOf(result),
    sections: present([
      wholeChaseSection(result),
      crossingSection(result),
      ...assumptionSections(chase, result, provenance),
    ]),
    rows: rowsOf(result),
    result,
  };
}
