import { GROUPS, type Group } from "../../analysis/sensitivity/changes.js";
import type { Sensitivity } from "../../analysis/sensitivity/sensitivity.js";
import { differenceChart, differenceNote, type DifferenceBar } from "../charts/differences.js";
import { ABSENT, effectWords } from "../compare/words.js";
import { difference, figure, methodNote } from "../figures.js";
import { estimateCells } from "../metric-rows.js";
import type { Block, Cell, Report, Section } from "../report.js";
import { capitalised, listed, present, skillName } from "../words.js";

/** "+10 dodge" as the books print it. */
function changeName(label: string): string {
  return label.replace(/(?<=^\+10 )(?!with |starting ).*/, skillName);
}

const HEADINGS: Readonly<Record<Group, string>> = {
  players: "What the players can do",
  keeper: "What the Keeper can turn",
  rules: "Rule switches",
};
const LEADS: Readonly<Record<Group, string>> = {
  players: "Best for the players",
  keeper: "The Keeper's strongest lever",
  rules: "The switch that matters most",
};

/** The largest first. */
function barsOf({ changes }: Sensitivity, metric: string, group?: Group): DifferenceBar[] {
  return changes
    .filter((change) => group === undefined || change.group === group)
    .flatMap(({ label, difference: all }) =>
      all[metric] ? [{ label: changeName(label), difference: all[metric] }] : [],
    )
    .toSorted((one, other) => Math.abs(other.difference.value) - Math.abs(one.difference.value));
}

/** The players want to know what helps most, and the Keeper what moves it furthest either way. */
function findingOf(sensitivity: Sensitivity, metric: string, group: Group): string {
  const wanted = group === "players" && sensitivity.better[metric];
  const most = barsOf(sensitivity, metric, group).find(({ difference: one }) =>
    wanted ? one.verdict === wanted : one.value !== 0,
  );
  if (most) return `${LEADS[group]}: ${most.label} ${effectWords(metric, most.difference)}`;
  return wanted ? `Nothing that the players tried clearly improves ${metric}` : `None of these moves ${metric}`;
}

/** A tornado for each chance, or for the leading metric whatever it is. The groups share each metric's scale. */
function charts(sensitivity: Sensitivity, group: Group): Block[] {
  return sensitivity.headline.flatMap((metric, place) => {
    const bars = barsOf(sensitivity, metric, group);
    if (!bars[0] || (place > 0 && bars[0].difference.kind === "mean")) return [];
    const better = sensitivity.better[metric];
    const caption = {
      name: `tornado-${group === "players" ? "" : `${group}-`}${place + 1}`,
      finding: findingOf(sensitivity, metric, group),
      note: differenceNote(sensitivity) + (better ? " Blue is good for the party, and orange bad." : ""),
    };
    return { chart: differenceChart(caption, bars, { better, beside: barsOf(sensitivity, metric) }) };
  });
}

function ranking(sensitivity: Sensitivity, group: Group): Block[] {
  const { headline, changes } = sensitivity;
  const rows = changes
    .filter((change) => change.group === group)
    .map(({ label, difference: all }) => [
      changeName(label),
      ...headline.map((name) => {
        const one = all[name];
        return one ? difference(one, one.kind) + (one.verdict === "too close to call" ? " ?" : "") : ABSENT;
      }),
    ]);
  return rows.length === 0 ? [] : [...charts(sensitivity, group), { table: { head: ["Change", ...headline], rows } }];
}

function leftOutLines(sensitivity: Sensitivity, group: Group): Block[] {
  const leftOut = sensitivity.leftOut.filter((change) => change.group === group);
  const lines = [...new Set(leftOut.map(({ reason }) => reason))].map((reason) => {
    const labels = leftOut.filter((one) => one.reason === reason).map(({ label }) => changeName(label));
    return `${capitalised(reason)}: ${listed(labels)}.`;
  });
  return lines.length > 0 ? [{ list: lines }] : [];
}

function sectionsOf(sensitivity: Sensitivity): Section[] {
  const sections = GROUPS.map((group) => ({
    heading: HEADINGS[group],
    blocks: [...ranking(sensitivity, group), ...leftOutLines(sensitivity, group)],
  })).filter(({ blocks }) => blocks.length > 0);
  const bases = Object.entries(sensitivity.baseline).map(([name, one]) => `${name} is ${figure(one)}`);
  const sampled = `${methodNote(sensitivity, "paired trial")}, in which with no change ${listed(bases)}`;
  const how = sensitivity.method === "exact" ? "Exact." : `${sampled}; "?" is too close to call.`;
  sections[0]?.blocks.push({ paragraph: `${how} Each change is made alone, to all whom it fits.` });
  return sections;
}

/** A run's rows, under an empty `change`, and then each change's differences. */
function rowsOf([head = [], ...plain]: Report["rows"], { changes }: Sensitivity): Cell[][] {
  const differences = changes.flatMap(({ label, group, difference: all }) =>
    Object.entries(all).map(([name, one]) => [
      name,
      ...estimateCells(one),
      one.kind,
      `with ${label}`,
      one.verdict,
      group,
    ]),
  );
  return [[...head, "change", "verdict", "group"], ...plain.map((row) => [...row, null, null, null]), ...differences];
}

/** The report of a run, led by what would change it most. */
export function withSensitivity(report: Report, sensitivity: Sensitivity): Report {
  const hasFoes = sensitivity.changes.some(({ group }) => group === "keeper");
  const findings = present<Group>(["players", hasFoes && "keeper"]).map(
    (group) => `${findingOf(sensitivity, sensitivity.headline[0]!, group)}.`,
  );
  return {
    ...report,
    answer: [report.answer, ...findings].join(" "),
    sections: [...sectionsOf(sensitivity), ...report.sections],
    rows: rowsOf(report.rows, sensitivity),
    result: { ...report.result, sensitivity },
  };
}
