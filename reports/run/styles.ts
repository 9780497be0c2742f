import type { Metric } from "../../analysis/metrics/result.js";
import type { StyleOdds } from "../../analysis/run/styles.js";
import { pairChart } from "../charts/pairs.js";
import { chartNote, marginNote, wholePercent } from "../figures.js";
import { metricName, metricPhrase } from "../metric-names.js";
import type { Report, Section } from "../report.js";
import { capitalised, listed } from "../words.js";

/** So few trials give a chance to a whole percent, and an average to a tenth. */
function rough(metric: Metric): string {
  return metric.kind === "mean" ? metric.value.toFixed(1) : wholePercent(metric);
}

/** "The chance that the party suffers a death is 70% with plain play, 72% reckless, …" */
function oddsLine({ odds }: StyleOdds, metric: string): string {
  const figures = odds.map(
    ({ style, metrics }, at) => `${rough(metrics[metric]!)}${at > 0 ? ` ${style}` : " with no style,"}`,
  );
  const subject = metric === "lost" ? "the average number of characters lost" : metricPhrase(metric, "chance");
  return `${capitalised(subject)} is ${figures[0]} ${listed(figures.slice(1))}`;
}

function styleSection(styles: StyleOdds): Section {
  const { headline, written, odds } = styles;
  const [good, bad] = headline;
  const nameOf = (style: string): string => capitalised(style) + (style === written ? " (as written)" : "");
  const pairs = odds.map(({ style, metrics }) => ({ label: nameOf(style), good: metrics[good]!, bad: metrics[bad]! }));
  const caption = {
    name: "styles",
    finding: oddsLine(styles, bad),
    note: `${chartNote(styles)} Only the party's style changes.`,
  };
  const columns = [...new Set([...headline, ...odds.flatMap(({ metrics }) => Object.keys(metrics))])];
  const rows = odds.map(({ style, metrics }) => [
    nameOf(style),
    ...columns.map((name) => (metrics[name] ? rough(metrics[name]) : "-")),
  ]);
  const told = columns.includes("lost") ? ["lost", good, bad] : headline;
  const margin = marginNote(
    styles,
    odds.flatMap(({ metrics }) => Object.values(metrics).filter(({ kind }) => kind === "chance")),
  );
  return {
    heading: "How much of this is the play (sampled)",
    blocks: [
      { chart: pairChart(caption, pairs, [metricName(good), metricName(bad)]) },
      {
        table: { head: ["The party's style", ...columns.map(metricName)], rows },
        brief: [{ paragraph: told.map((name) => `${oddsLine(styles, name)}.`).join(" ") }],
      },
      { paragraph: `${margin} Stated tactics hold in every style.` },
    ],
  };
}

/** The report of a run, with the odds under each style after its outcome. */
export function withStyles(report: Report, styles: StyleOdds): Report {
  return {
    ...report,
    sections: report.sections.toSpliced(1, 0, styleSection(styles)),
    result: { ...report.result, styles },
  };
}
