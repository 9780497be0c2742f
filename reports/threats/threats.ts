import { GRADES } from "../../analysis/metrics/grade.js";
import type { Threat, ThreatsResult } from "../../analysis/threats/threats.js";
import type { CombatScenario } from "../../sim/scenario/combat.js";
import { provenanceSections, rulesSection } from "../assumptions/sections.js";
import { gradeRange } from "../combat/grade.js";
import { shortPercent } from "../figures.js";
import { groupsOf } from "../groups.js";
import type { Provenance, Report, Section } from "../report.js";
import { capitalised, counted, listed, present, whole } from "../words.js";
import { BANDS, bandsOf } from "./bands.js";
import { threatChart } from "./chart.js";

const MOST_NAMED = 6;

/** The numbers of a foe in each band: "1–3", "4?", "7+", or "-". */
function spansOf(foe: Threat): string[] {
  const bands = bandsOf(foe);
  const mark = (count: number): string => `${count}${foe.points[count - 1]!.tooClose ? "?" : ""}`;
  return BANDS.map((band) => {
    const [from, to] = [bands.indexOf(band) + 1, bands.lastIndexOf(band) + 1];
    if (from === 0) return "-";
    if (band === "lethal" || band === "overwhelming") return `${band === "lethal" ? mark(from) : from}+`;
    return to === from ? mark(to) : `${mark(from)}–${mark(to)}`;
  });
}

function findingOf({ foes }: ThreatsResult): string {
  const [first] = foes;
  if (foes.length === 1) {
    const spans = spansOf(first!).flatMap((span, at) => (span === "-" ? [] : `${BANDS[at]} at ${span}`));
    return `${capitalised(first!.name)}: ${listed(spans)}`;
  }
  const [safe, lethal] = [foes.filter((foe) => bandsOf(foe)[0] === "safe"), foes.filter((foe) => foe.lethal === 1)];
  const are = (some: readonly Threat[]): string => `${some.length || "none"} ${some.length > 1 ? "are" : "is"}`;
  return `Of ${counted(foes.length, "foe")} met one at a time, ${are(safe)} safe for this party and ${are(lethal)} lethal`;
}

function ratingSection(result: ThreatsResult): Section {
  const { foes, most, trials } = result;
  const rows = foes.map((foe) => [foe.name, ...spansOf(foe), shortPercent(foe.points[0]!.death)]);
  const note = `By the chance that one of the party dies. Sampled from up to ${whole(trials)} fights for each tile.`;
  const grades = listed(GRADES.map((grade) => `${grade} is ${gradeRange(grade)}`));
  return {
    heading: "How many of each foe",
    blocks: [
      { chart: threatChart({ name: "threats", finding: findingOf(result), note }, foes) },
      { table: { head: ["Foe", ...BANDS.map(capitalised), "A death against one"], rows, grid: true } },
      {
        paragraph: `The grade is the chance that one of the party dies: ${grades}. "?" is too close to the next grade to call. Overwhelming foes seldom kill, but in most fights the party falls to them or runs. Up to ${most} of each were tried.`,
      },
    ],
  };
}

function settingSection({ sides, distance }: CombatScenario): Section {
  const names = groupsOf(sides[0]!.members).map(({ name }) => name);
  const party = names.length > MOST_NAMED ? `The party of ${sides[0]!.members.length}` : listed(names);
  const list = present([
    `${party}, as the file has them but all there from the start, against one kind of foe at a time, as the catalogue has it.`,
    `The sides start ${distance === 0 ? "within reach" : `${counted(distance, "yard")} apart`}, with no surprise, goal or scene rule.`,
  ]);
  return { heading: "What was assumed", blocks: [{ list }] };
}

/** `scenario` is any one of the fights that were played. */
export function threatsReport(result: ThreatsResult, scenario: CombatScenario, provenance: Provenance): Report {
  const rows = result.foes.flatMap(({ name, points }) =>
    points.map(({ count, grade, death, win, trials }) => [
      name,
      count,
      grade,
      death.value,
      death.low,
      death.high,
      win.value,
      trials,
    ]),
  );
  return {
    title: result.title,
    answer: `${findingOf(result)}.`,
    sections: [
      ratingSection(result),
      settingSection(scenario),
      rulesSection(scenario, ["combat"]),
      ...provenanceSections(scenario, { ...result, upTo: true }, provenance),
    ],
    rows: [["foe", "count", "grade", "death", "low", "high", "win", "trials"], ...rows],
    result,
  };
}
