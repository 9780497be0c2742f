import type { Figures, Metric } from "../../analysis/metrics/result.js";
import { mixture } from "../../analysis/statistics/distribution.js";
import { FATES } from "../../sim/combat/fate.js";
import type { Ruleset } from "../../sim/scenario/switches.js";
import type { Side } from "../../sim/scenario/combat.js";
import { aftermathWords } from "../assumptions/combat.js";
import { stackedChart } from "../charts/bars.js";
import type { Series } from "../charts/frame.js";
import { COLOURS, STATE_COLOURS } from "../charts/theme.js";
import { marginNote, shortPercent } from "../figures.js";
import type { Group } from "../groups.js";
import { distributionOf, metricOf } from "../lookup.js";
import { withinSide } from "../metric-names.js";
import type { Block, Chart, Section } from "../report.js";
import { metricsOfGroup, MOST_CHART_ROWS, rowGroups, sidesTable, singly, someOfEach, spanWords } from "../rows.js";
import { capitalised, present } from "../words.js";

const FATE_SERIES: Record<(typeof FATES)[number], Series> = {
  unhurt: { label: "Unhurt", colour: STATE_COLOURS.well },
  hurt: { label: "Hurt", colour: COLOURS.sky },
  fled: { label: "Fled", colour: COLOURS.grey },
  subdued: { label: "Subdued", colour: STATE_COLOURS.taken },
  unconscious: { label: "Unconscious", colour: COLOURS.yellow },
  saved: { label: "Dying, saved", colour: COLOURS.orange },
  died: { label: "Died of wounds", colour: COLOURS.vermilion },
  killed: { label: "Killed outright", colour: STATE_COLOURS.dead },
};

const COLUMNS = [
  { measure: "dead", head: "Dies" },
  { measure: "killed", head: "Killed outright" },
  { measure: "down", head: "Down" },
  { measure: "majorWound", head: "Major wound" },
  { measure: "fled", head: "Flees", optional: true },
  { measure: "subdued", head: "Subdued", optional: true },
  { measure: "hpLost", head: "HP lost" },
];

function fateTable(figures: Figures, sides: readonly Group[][]): Block {
  const happened = (measure: string): boolean =>
    sides.flat().some((group) => metricsOfGroup(figures, group, measure).some(({ value }) => value > 0));
  const columns = COLUMNS.filter(({ measure, optional }) => !optional || happened(measure));
  const row = (group: Group): string[] => [
    group.name,
    ...columns.map(({ measure }) => spanWords(metricsOfGroup(figures, group, measure))),
  ];
  return sidesTable(
    ["Combatant", ...columns.map(({ head }) => head)],
    sides.map((groups) => groups.map(row)),
  );
}

/** Names the one most at risk only where the intervals set that one apart. */
function riskWords(figures: Figures, { name: side, members }: Side): string {
  const risks = members.map(({ name }) => ({ name, ...metricOf(figures, `dead.${name}`) }));
  const [worst, next] = risks.toSorted((a, b) => b.value - a.value);
  const share = `${shortPercent(worst!)} of fights`;
  if (!next) return `${worst!.name} dies in ${share}`;
  if (worst!.low > next.high + 1e-9)
    return `${worst!.name} is the most at risk ${withinSide(side)}, and dies in ${share}`;
  return `${capitalised(withinSide(side))}, each dies in ${spanWords(risks)} of fights`;
}

function fateChart(figures: Figures, sides: readonly Group[][], ours: Side, margin: string): Chart {
  const shown = someOfEach(sides, MOST_CHART_ROWS);
  const rows = sides.flat().length;
  // The worst comes first, so that the deaths line up against the axis.
  const stacks = shown.map((group) => {
    const shares = mixture(group.members.map(({ name }) => distributionOf(figures, `fate.${name}`)));
    return {
      label: group.name,
      figure: `dies in ${spanWords(metricsOfGroup(figures, group, "dead"))}`,
      shares: FATES.map((_, fate) => shares[fate] ?? 0).toReversed(),
    };
  });
  const note = present([
    margin,
    shown.some(({ members }) => members.length > 1) && "A group's bar is the average of its members.",
    shown.length < rows && `These are ${shown.length} of the table's ${rows} rows.`,
  ]).join(" ");
  const series = FATES.map((fate) => FATE_SERIES[fate]).toReversed();
  return stackedChart({ name: "fates", finding: riskWords(figures, ours), note }, series, stacks, "Share of fights");
}

export function fateSection(figures: Figures, sides: readonly Side[], ours: Side, rules: Ruleset): Section {
  const members = [ours, ...sides.filter((side) => side !== ours)].map((side) => side.members);
  const everyone = singly(members.flat());
  const groups = rowGroups(members);
  const grouped = groups.flat().length < everyone.length;
  const measured = (measure: string): Metric[] => everyone.flatMap((one) => metricsOfGroup(figures, one, measure));
  const margin = marginNote(
    figures,
    COLUMNS.flatMap(({ measure }) => measured(measure)),
    "fight",
  );
  const key = present([
    margin,
    grouped && "A group shows the span of its members; the JSON and CSV have each one.",
    '"Dies" counts those killed outright by one blow and those who die of their wounds.',
    '"Down" is unconscious, dying or dead as the fight ends. "HP lost" is an average.',
    aftermathWords(rules),
  ]);
  return {
    heading: `Each combatant's fate (${figures.method})`,
    blocks: [
      { chart: fateChart(figures, groups, ours, marginNote(figures, measured("dead"), "fight")) },
      fateTable(figures, groups),
      { paragraph: key.join(" "), brief: figures.method === "exact" ? [] : [{ paragraph: margin }] },
    ],
  };
}
