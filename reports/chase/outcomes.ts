import type { Figures } from "../../analysis/metrics/result.js";
import type { Chase } from "../../sim/scenario/chase.js";
import { barChart, stackedChart } from "../charts/bars.js";
import { COLOURS } from "../charts/theme.js";
import { chartNote, methodNote, percent, shortPercent } from "../figures.js";
import { metricOf } from "../lookup.js";
import { metricName } from "../metric-names.js";
import type { Chart, Section } from "../report.js";
import { MOST_CHART_ROWS, sidesTable } from "../rows.js";
import { counted, present } from "../words.js";

/** Chases that run out of rounds are spoken of from this chance. */
const NOTABLE_DRAW = 0.0005;

const ENDINGS = [
  { label: "Escapes", colour: COLOURS.blue },
  { label: "Is caught", colour: COLOURS.vermilion },
  { label: "Still running", colour: COLOURS.grey },
];

/** "Ada escapes 40.3% ± 0.1 of chases and is caught in 59.7% ± 0.1". */
export function escapeWords(figures: Figures, { quarry, maxRounds }: Chase, worded = percent): string {
  const of = (metric: string): string => worded(metricOf(figures, metric));
  const { name } = quarry[0]!;
  const ends =
    quarry.length === 1
      ? `${name} escapes in ${of(`escape.${name}`)} of chases and is caught in ${of(`caught.${name}`)}`
      : `${quarry.length === 2 ? "Both" : "All"} of the quarry escape in ${of("allEscape")} of chases, and someone is caught in ${of("anyCaught")}`;
  const open = metricOf(figures, "draw").value >= NOTABLE_DRAW;
  return ends + (open ? `; ${of("draw")} are undecided after ${counted(maxRounds, "round")}` : "");
}

function outcomeChart(figures: Figures, chase: Chase): Chart {
  const caption = { name: "outcomes", finding: escapeWords(figures, chase, shortPercent) };
  const { quarry } = chase;
  if (quarry.length === 1) {
    const metrics = [`escape.${quarry[0]!.name}`, `caught.${quarry[0]!.name}`, "draw"];
    const bars = metrics.map((metric, at) => ({
      label: metric === "draw" ? ENDINGS[at]!.label : metricName(metric),
      chance: metricOf(figures, metric),
      colour: ENDINGS[at]!.colour,
    }));
    const shown = bars.filter(({ chance }, at) => at < 2 || chance.value >= NOTABLE_DRAW);
    return barChart({ ...caption, note: chartNote(figures, "chase") }, shown, "Share of chases");
  }
  const stacks = quarry.slice(0, MOST_CHART_ROWS).map(({ name }) => {
    const [escape, caught] = [metricOf(figures, `escape.${name}`), metricOf(figures, `caught.${name}`)];
    const rest = 1 - escape.value - caught.value;
    const shares = [escape.value, caught.value, rest >= NOTABLE_DRAW ? rest : 0];
    return { label: name, figure: `${shortPercent(escape)} escape`, shares };
  });
  const cut = quarry.length > stacks.length ? ` Only the first ${stacks.length} are shown.` : "";
  return stackedChart(
    { ...caption, note: `${methodNote(figures, "chase")}.${cut}` },
    ENDINGS,
    stacks,
    "Share of chases",
  );
}

export function outcomeSection(figures: Figures, chase: Chase): Section {
  const fights = chase.onCatch === "fight";
  const measures = present(["escape", "caught", fights && "overtaken"]);
  const head = present(["Quarry", "Escapes", "Is caught", fights && "Is overtaken"]);
  const rows = chase.quarry.map(({ name }) => [
    name,
    ...measures.map((measure) => percent(metricOf(figures, `${measure}.${name}`))),
  ]);
  return {
    heading: `Outcome (${figures.method})`,
    blocks: present([
      { chart: outcomeChart(figures, chase) },
      sidesTable(head, [rows]),
      rows.length > 1 && { paragraph: `All are caught in ${percent(metricOf(figures, "allCaught"))} of chases.` },
    ]),
  };
}
