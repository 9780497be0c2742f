import type { Figures, Metric } from "../../analysis/metrics/result.js";
import type { Side } from "../../sim/scenario/combat.js";
import { marginNote } from "../figures.js";
import type { Group } from "../groups.js";
import type { Section } from "../report.js";
import { metricsOfGroup, rowGroups, sidesTable, spanWords } from "../rows.js";

const COLUMNS = [
  ["temporary", "Temporary"],
  ["indefinite", "Indefinite"],
  ["permanent", "Permanent"],
  ["bouts", "Bouts"],
  ["san", "SAN"],
  ["mythos", "Mythos"],
] as const;

/** Only those who check their Sanity have its metrics, and in most fights nobody does. */
export function sanitySection(
  figures: Figures,
  sides: readonly Pick<Side, "members">[],
  scene = "fight",
): Section | undefined {
  const checking = sides.map(({ members }) => members.filter(({ name }) => `san.${name}` in figures.metrics));
  const groups = rowGroups(checking);
  const cells = (group: Group): Metric[][] => COLUMNS.map(([measure]) => metricsOfGroup(figures, group, measure));
  const shown = groups.flat().flatMap(cells).flat();
  if (shown.length === 0) return undefined;
  const rows = groups.map((side) => side.map((group) => [group.name, ...cells(group).map(spanWords)]));
  return {
    heading: `Insanity from the ${scene} (${figures.method})`,
    blocks: [
      sidesTable(["Combatant", ...COLUMNS.map(([, head]) => head)], rows),
      {
        paragraph: `${marginNote(figures, shown, scene)} Bouts, SAN and Mythos are averages at the end.`,
        brief: [],
      },
    ],
  };
}
