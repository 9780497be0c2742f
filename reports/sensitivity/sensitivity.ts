import type { Sensitivity } from "../../analysis/sensitivity/sensitivity.js";
import { differenceChart, differenceNote, type DifferenceBar } from "../charts/differences.js";
import { ABSENT, effectWords } from "../compare/words.js";
import { difference, methodNote } from "../figures.js";
import { estimateCells } from "../metric-rows.js";
import type { Block, Cell, Report } from "../report.js";
import { capitalised, listed, skillName } from "../words.js";

/** "+10 dodge" as the books print it. */
function changeName(label: string): string {
  return label.replace(/(?<=^\+10 )(?!with |starting ).*/, skillName);
}

function barsOf({ changes }: Sensitivity, metric: string): DifferenceBar[] {
  return changes
    .flatMap(({ label, difference: all }) =>
      all[metric] ? [{ label: changeName(label), difference: all[metric] }] : [],
    )
    .toSorted((one, other) => Math.abs(other.difference.value) - Math.abs(one.difference.value));
}

function findingOf(sensitivity: Sensitivity, metric: string): string {
  const [most] = barsOf(sensitivity, metric);
  if (!most || most.difference.value === 0) return `None of the changes tried moved ${metric}`;
  return `What matters most: ${most.label} ${effectWords(metric, most.difference)}`;
}

/** A tornado for each chance, or for the leading metric whatever it is. */
function charts(sensitivity: Sensitivity): Block[] {
  return sensitivity.headline.flatMap((metric, place) => {
    const bars = barsOf(sensitivity, metric);
    if (!bars[0] || (place > 0 && bars[0].difference.kind === "mean")) return [];
    const finding = findingOf(sensitivity, metric);
    return {
      chart: differenceChart({ name: `tornado-${place + 1}`, finding, note: differenceNote(sensitivity) }, bars),
    };
  });
}

function ranking(sensitivity: Sensitivity): Block[] {
  const { headline, changes, method } = sensitivity;
  if (changes.length === 0) return [];
  const rows = changes.map(({ label, difference: all }) => [
    changeName(label),
    ...headline.map((name) => {
      const one = all[name];
      return one ? difference(one, one.kind) + (one.verdict === "too close to call" ? " ?" : "") : ABSENT;
    }),
  ]);
  const how = method === "exact" ? "Exact." : `${methodNote(sensitivity, "paired trial")}; "?" is too close to call.`;
  return [
    ...charts(sensitivity),
    { table: { head: ["Change", ...headline], rows } },
    { paragraph: `${how} Each change is made alone, to all the investigators whom it fits.` },
  ];
}

function leftOutLines({ leftOut }: Sensitivity): Block[] {
  const lines = [...new Set(leftOut.map(({ reason }) => reason))].map((reason) => {
    const labels = leftOut.filter((one) => one.reason === reason).map(({ label }) => changeName(label));
    return `${capitalised(reason)}: ${listed(labels)}.`;
  });
  return lines.length > 0 ? [{ list: lines }] : [];
}

/** A run's rows, under an empty `change`, and then each change's differences. */
function rowsOf([head = [], ...plain]: Report["rows"], { changes }: Sensitivity): Cell[][] {
  const differences = changes.flatMap(({ label, difference: all }) =>
    Object.entries(all).map(([name, one]) => [name, ...estimateCells(one), one.kind, `with ${label}`, one.verdict]),
  );
  return [[...head, "change", "verdict"], ...plain.map((row) => [...row, null, null]), ...differences];
}

/** The report of a run, led by what would change it most. */
export function withSensitivity(report: Report, sensitivity: Sensitivity): Report {
  const blocks = [...ranking(sensitivity), ...leftOutLines(sensitivity)];
  return {
    ...report,
    answer: `${report.answer} ${findingOf(sensitivity, sensitivity.headline[0]!)}.`,
    sections: [{ heading: "What matters most", blocks }, ...report.sections],
    rows: rowsOf(report.rows, sensitivity),
    result: { ...report.result, sensitivity },
  };
}
