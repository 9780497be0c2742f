import { leadingChange, type Change, type EncountersResult, type Overall } from "../../analysis/compare/encounters.js";
import type { Difference } from "../../analysis/statistics/difference.js";
import { differenceChart, differenceNote } from "../charts/differences.js";
import { difference, shortFigure } from "../figures.js";
import { metricPhrase } from "../metric-names.js";
import type { Block, Provenance, Report, Section } from "../report.js";
import { capitalised, counted, listed, present, whole } from "../words.js";
import { compareRows } from "./compare.js";
import { orderWords, passWords } from "./initiative.js";
import { ABSENT, variantName } from "./words.js";

/** More variants than this are summed up by the one that does most. */
const MOST_IN_A_SENTENCE = 3;
const MOST_CHARTED = 40;
const MOST_ORDERS_IN_BRIEF = 8;

function nameOf({ scenarios }: EncountersResult, variant: number | string): string {
  const first = scenarios[0]!;
  return variantName(
    first,
    typeof variant === "number" ? first.variants[variant]! : first.variants.find(({ label }) => label === variant)!,
  );
}

/** Sides go by other names in other files, and people always do. */
const SHARED_PHRASES: Readonly<Record<string, string>> = {
  win: "the chance that the party wins",
  anyDead: "the chance of a death in the party",
  escape: "the chance of escape",
};

function subjectOf({ measure, changes }: Overall): string {
  const { metric, difference: change } = changes[0]!;
  if (changes.every((one) => one.metric === metric)) return metricPhrase(metric, change.kind);
  return SHARED_PHRASES[measure] ?? `"${measure}", for whomever it moves most`;
}

function isCalled({ verdict }: Difference): boolean {
  return verdict === "higher" || verdict === "lower";
}

function amount(change: Difference): string {
  return difference(change, change.kind);
}

/** "raises the chance that the party wins in 5 of 8 encounters and lowers it in 1, by +1.2 points on average". */
function doingWords(overall: Overall): string {
  const { verdicts, changes, mean } = overall;
  const among = counted(changes.length, "encounter");
  const moves = present([
    verdicts.higher > 0 && (["raises", verdicts.higher] as const),
    verdicts.lower > 0 && (["lowers", verdicts.lower] as const),
  ]);
  if (moves.length === 0)
    return verdicts["too close to call"] > 0
      ? `makes no clear difference to ${subjectOf(overall)} in any of ${among} (${amount(mean)} on average)`
      : `makes no difference to ${subjectOf(overall)} in any of ${among}`;
  const clauses = moves.map(([verb, count], at) =>
    at === 0 ? `${verb} ${subjectOf(overall)} in ${count} of ${among}` : `${verb} it in ${count}`,
  );
  return `${listed(clauses)}: ${amount(mean)} on average`;
}

function largestOf({ changes }: Overall): Change | undefined {
  return changes
    .filter((one) => isCalled(one.difference))
    .toSorted((a, b) => Math.abs(b.difference.value) - Math.abs(a.difference.value))[0];
}

function answerOf(result: EncountersResult): string {
  const { overall, leftOut } = result;
  const leads = overall.filter(({ measure }) => measure === overall[0]!.measure);
  const told =
    leads.length > MOST_IN_A_SENTENCE
      ? leads.toSorted((a, b) => Math.abs(b.mean.value) - Math.abs(a.mean.value)).slice(0, 1)
      : leads;
  const sentences = told.map((one, at) => {
    const largest = one.changes.length > 1 && largestOf(one);
    const most = largest ? `, and most in ${largest.file} (${amount(largest.difference)})` : "";
    const name = nameOf(result, one.label);
    return `${at === 0 ? `Against ${nameOf(result, 0)}, ${name}` : `And ${name}`} ${doingWords(one)}${most}.`;
  });
  return present([
    ...sentences,
    told.length === 0 && "No metric is in both the first variant and another, so there is no difference to give.",
    told.length < leads.length && `That is the most of ${leads.length} variants.`,
    leftOut.length > 0 && `Left out: ${counted(leftOut.length, "file")}.`,
  ]).join(" ");
}

/** The first chart has a row for every encounter, by its own first measure. Those after it are of one measure each. */
function chartOf(result: EncountersResult, overall: Overall, place: number): Block {
  const { scenarios } = result;
  const variant = scenarios[0]!.variants.findIndex(({ label }) => label === overall.label);
  const isLead = overall.measure === result.overall[0]!.measure;
  const others = scenarios.filter(({ file }) => isLead && !overall.changes.some((one) => one.file === file));
  const strangers = others
    .flatMap((one) => leadingChange(one, variant) ?? [])
    .filter((one) => one.difference.kind === overall.mean.kind);
  const all = [
    ...overall.changes.map(({ file, difference: change }) => ({ label: file, difference: change })),
    ...strangers.map(({ file, metric, difference: change }) => ({ label: `${file} (${metric})`, difference: change })),
  ];
  const bars = all
    .toSorted((a, b) => Math.abs(b.difference.value) - Math.abs(a.difference.value))
    .slice(0, MOST_CHARTED)
    .toSorted((a, b) => b.difference.value - a.difference.value);
  const fewest = scenarios.toSorted((a, b) => a.trials - b.trials)[0]!;
  const note =
    differenceNote(fewest) + (bars.length < all.length ? ` Only the ${bars.length} that move most are shown.` : "");
  const finding = `Against ${nameOf(result, 0)}, ${nameOf(result, overall.label)} ${doingWords(overall)}`;
  const { file, metric } = overall.changes[0]!;
  const better = scenarios.find((one) => one.file === file)!.better[metric];
  return { chart: differenceChart({ name: `encounters-${place + 1}`, finding, note }, bars, { better }) };
}

function cellOf(change: Difference | undefined): string {
  if (!change) return ABSENT;
  return amount(change).replace(/ points?$/, "") + (change.verdict === "too close to call" ? " ?" : "");
}

function measureSection(result: EncountersResult, measure: string): Section {
  const own = result.overall.filter((one) => one.measure === measure);
  const first = own[0]!;
  const rows = first.changes.map(({ file, metric }) => {
    const { variants } = result.scenarios.find((one) => one.file === file)!;
    const changes = own.map(({ label }) => cellOf(variants.find((one) => one.label === label)!.difference?.[metric]));
    const isShared = first.changes.every((one) => one.metric === metric) || measure in SHARED_PHRASES;
    return [isShared ? file : `${file} (${metric})`, shortFigure(variants[0]!.metrics[metric]!), ...changes];
  });
  const head = ["Encounter", `Under ${nameOf(result, 0)}`, ...own.map(({ label }) => nameOf(result, label))];
  const average = rows.length > 1 ? [["On average", "", ...own.map(({ mean }) => cellOf(mean))]] : [];
  const isCharted = measure === result.overall[0]!.measure || first.mean.kind === "chance";
  return {
    heading: capitalised(subjectOf(first)),
    detail: !isCharted,
    blocks: [
      ...(isCharted ? own.map((one) => chartOf(result, one, result.overall.indexOf(one))) : []),
      { table: { head, rows: [...rows, ...average] } },
    ],
  };
}

function ordersSection(result: EncountersResult): Section | undefined {
  const blocks = result.scenarios.flatMap(({ file, variants }): Block[] => {
    const changed = variants.flatMap(({ label, initiative }) =>
      initiative ? { name: nameOf(result, label), ...initiative } : [],
    );
    if (changed.length === 0) return [];
    const rows = [
      [nameOf(result, 0), orderWords(changed[0]!.before), ""],
      ...changed.map((one) => [one.name, orderWords(one.after), capitalised(passWords(one))]),
    ];
    return [{ table: { head: [file, "They act in this order", "What changes"], rows, wordColumns: 3 } }];
  });
  const paragraph = "* Its place is up to dice or lots, and is shown by its average.";
  return blocks.length > 0
    ? {
        heading: "Why: the order of play",
        blocks: [...blocks, { paragraph }],
        detail: blocks.length > MOST_ORDERS_IN_BRIEF,
      }
    : undefined;
}

function readingSection({ scenarios, vary }: EncountersResult, { command }: Provenance): Section {
  const trials = [...new Set(scenarios.map((one) => one.trials))].toSorted((a, b) => a - b);
  const span = trials.length > 1 ? `${whole(trials[0]!)} to ${whole(trials.at(-1)!)}` : whole(trials[0]!);
  const method =
    trials.at(-1) === 0
      ? "Every figure is exact."
      : `Each encounter is sampled from ${span} trials, played by every variant on the same dice. A change marked ? is too close to call: its 95% interval holds 0.`;
  const paragraph = `Only ${listed(vary)} changed. A change in a chance is in points, from the first column. ${method} The average counts each encounter once. Compare one file alone for all its metrics and assumptions.`;
  return { heading: "How this was made", blocks: [{ paragraph }, ...(command ? [{ code: command }] : [])] };
}

/** What does this rule do across all my encounters? */
export function encountersReport(result: EncountersResult, provenance: Provenance): Report {
  const { scenarios, overall, leftOut } = result;
  const { warnings } = provenance;
  const rows = scenarios.flatMap((one) =>
    compareRows(one)
      .slice(1)
      .map((row) => [...row, one.file]),
  );
  return {
    title: `Across ${counted(scenarios.length, "encounter")}`,
    answer: answerOf(result),
    sections: present<Section>([
      ...[...new Set(overall.map(({ measure }) => measure))].map((measure) => measureSection(result, measure)),
      ordersSection(result),
      leftOut.length > 0 && {
        heading: "Left out",
        blocks: [{ list: leftOut.map(({ file, why }) => `${file}: ${why}`) }],
      },
      warnings.length > 0 && { heading: "Warnings", blocks: [{ list: warnings }], detail: true },
      readingSection(result, provenance),
    ]),
    rows: [[...compareRows(scenarios[0]!)[0]!, "file"], ...rows],
    result,
  };
}
