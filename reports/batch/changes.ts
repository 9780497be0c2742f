import { bySize, type Change, type Changes } from "../../analysis/batch/changes.js";
import { worstOf, type BatchResult, type Entry } from "../../analysis/batch/result.js";
import { differenceChart } from "../charts/differences.js";
import { difference, shortFigure } from "../figures.js";
import type { Block, Section } from "../report.js";
import { counted, listed, present, whole } from "../words.js";
import { editKey } from "./edits.js";
import { changeWords, firstOf, OUTCOME_WORDS, percentTyped, type Naming } from "./words.js";

const MOST_BARS = 12;
/** As a share of the change. A rare draw keeps two sides' wins from adding up to 1. */
const MIRROR_GAP = 0.01;

function editWords({ inputs }: Changes): string | false {
  const count = new Set(inputs?.map(editKey)).size;
  return inputs !== undefined && `${count === 0 ? "no input" : counted(count, "input")} changed`;
}

/** One sentence, or two where the changes are gated. */
export function changesAnswer(baseline: Changes): string {
  const { compared, changes, failOnChange, outcome, added, missing } = baseline;
  if (compared === 0) {
    const blind = outcome === "undecided" ? ", and --fail-on-change can neither pass nor fail" : "";
    return `Nothing in the baseline matches these scenarios, so nothing was compared${blind}.`;
  }
  const scenarios = (some: readonly Change[]): string =>
    counted(new Set(some.map(({ file }) => file)).size, "scenario");
  const figures =
    changes.length === 0 ? "no figure moved by more than noise" : `figures moved in ${scenarios(changes)}`;
  const strays = present([
    added.length > 0 && `${counted(added.length, "scenario")} came`,
    missing.length > 0 && `${counted(missing.length, "scenario")} went`,
  ]);
  const apart = strays.length > 0 ? `${listed(strays)}, with nothing to compare; in the rest, ` : "";
  const moved = `Since the baseline, ${apart}${listed(present([editWords(baseline), figures]))}.`;
  if (failOnChange === undefined || changes.length === 0) return moved;
  const limit = `the limit of ${percentTyped(failOnChange)}`;
  if (outcome === "pass") return `${moved} No chance moved past ${limit}.`;
  const past = scenarios(changes.filter((change) => change.outcome === outcome));
  return `${moved} In ${past}, a chance ${outcome === "fail" ? `moved past ${limit}` : `came too close to ${limit} to call`}.`;
}

/** Where not all fit, each file's largest comes before any file's second, so that one file cannot hide the others. */
function fewOf(changes: readonly Change[], most: number): Change[] {
  const seen = new Map<string, number>();
  const ranks = new Map(
    changes.map((change) => [change, seen.set(change.file, (seen.get(change.file) ?? 0) + 1).get(change.file)!]),
  );
  const chosen = new Set(changes.toSorted((one, other) => ranks.get(one)! - ranks.get(other)!).slice(0, most));
  return changes.filter((change) => chosen.has(change));
}

/** Chances and means share no scale, so means are charted only where no chance moved. */
function chartOf(all: readonly Change[]): Block {
  const changes = all.toSorted(bySize);
  const top = changes[0]!;
  const { kind } = top.difference;
  const shown = fewOf(
    changes.filter((change) => change.difference.kind === kind),
    MOST_BARS,
  );
  const exact = shown.every((change) => change.difference.exact);
  const caption = {
    name: "changes",
    finding: `${top.metric} in ${top.file} moved most: ${difference(top.difference, kind)}`,
    note: `The largest changes in ${kind === "chance" ? "a chance" : "an average"} since the baseline. ${exact ? "Exact." : "Sampled; lines mark 95% intervals."}`,
  };
  const bars = shown.map((change) => ({ label: `${change.file}, ${change.metric}`, difference: change.difference }));
  return { chart: differenceChart(caption, bars) };
}

/** A chance says nothing new where it is another over again, or what is left of it: the foes' wins, beside the party's. */
function mirrors(one: Change, other: Change): boolean {
  if (one.difference.kind !== "chance" || other.difference.kind !== "chance") return false;
  const gap = MIRROR_GAP * Math.abs(one.difference.value);
  const matches = (image: (chance: number) => number): boolean =>
    (["before", "after"] as const).every((when) => Math.abs(image(one[when].value) - other[when].value) <= gap);
  return matches((chance) => chance) || matches((chance) => 1 - chance);
}

export function isHeadline({ headline = [] }: Entry, metric: string): boolean {
  return headline.some((name) => metric === name || metric.startsWith(`${name} [`));
}

/** Each scenario's changes: those of its headline first, and none that mirrors one of those. */
export function changesByEntry({ scenarios, baseline }: BatchResult): Map<Entry, Change[]> {
  const byFile = new Map(scenarios.map(({ file }): [string, Change[]] => [file, []]));
  for (const change of baseline?.changes ?? []) byFile.get(change.file)!.push(change);
  return new Map(
    scenarios.map((entry) => {
      const own = byFile.get(entry.file)!;
      const leading = own.filter(({ metric }) => isHeadline(entry, metric));
      const isNews = (change: Change): boolean =>
        !isHeadline(entry, change.metric) &&
        !leading.some((lead) => lead.outcome === change.outcome && mirrors(lead, change));
      return [entry, [...leading, ...own.filter(isNews)]];
    }),
  );
}

/** The one change that best shows why a scenario is past `--fail-on-change`, or too near it. */
export function pastWords(changes: readonly Change[], failOnChange: number): [Change["outcome"], string] | undefined {
  const outcome = worstOf(changes.map((change) => change.outcome)) as Change["outcome"];
  const [first, ...more] = changes.filter((change) => change.outcome === outcome);
  if (outcome === "pass" || !first) return undefined;
  const limit = `the limit of ${percentTyped(failOnChange)}`;
  const others =
    more.length > 0 ? `, as ${more.length > 1 ? "are" : "is"} ${counted(more.length, "other change")}` : "";
  const why =
    outcome === "fail"
      ? `That is past ${limit}${others}.`
      : `That is so near ${limit} that luck could have put it on either side${others}. More --trials, here and in the baseline, may settle it.`;
  return [outcome, `${changeWords(first)} ${why}`];
}

export function changesSection(
  changes: readonly Change[],
  { failOnChange }: Changes,
  named: Naming,
  most: number,
): Section | false {
  const gated = failOnChange !== undefined;
  const rows = fewOf(changes, most).map(({ file, metric, before, after, difference: moved, outcome }) =>
    present([
      named(file),
      metric,
      shortFigure(before),
      shortFigure(after),
      difference(moved, moved.kind),
      gated && (moved.kind === "chance" ? OUTCOME_WORDS[outcome] : ""),
    ]),
  );
  const head = present(["File", "Metric", "Before", "Now", "Change", gated && "Result"]);
  return (
    changes.length > 0 && {
      heading: `What moved by more than noise (${whole(changes.length)})`,
      blocks: [chartOf(changes), { table: { head, rows, wordColumns: 2 } }, ...firstOf(changes, most)[1]],
      folded: true,
    }
  );
}
