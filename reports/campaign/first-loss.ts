import type { Figures } from "../../analysis/metrics/result.js";
import { shareInterval } from "../../analysis/statistics/intervals.js";
import { chanceCell } from "../cells.js";
import { barChart } from "../charts/bars.js";
import { COLOURS } from "../charts/theme.js";
import { chartNote, percent, shortPercent } from "../figures.js";
import { distributionOf, metricOf } from "../lookup.js";
import type { Section } from "../report.js";
import { capitalised, present } from "../words.js";

const MOST_ROWS = 8;

/** The scenes of a story, or the events of a timeline, by the places that `firstLost` counts. */
export interface Course {
  /** "Scene" or "Event". */
  readonly unit: string;
  /** As in "by scene 4 (The quay)" or "by day 20". */
  readonly when: (place: number) => string;
  /** The first place of the same cause: a repeated event is one. */
  readonly causeAt: (place: number) => number;
  readonly label: (place: number) => string;
  /** As in "in scene 4 (The quay)". */
  readonly where: (place: number) => string;
}

/** Each cause, with the share of campaigns in which it takes the first character; the worst first. */
function causesOf(figures: Figures, { causeAt }: Course): { place: number; share: number }[] {
  const shares = new Map<number, number>();
  distributionOf(figures, "firstLost").forEach((share, place) => {
    if (share > 0) shares.set(causeAt(place), (shares.get(causeAt(place)) ?? 0) + share);
  });
  return Array.from(shares, ([place, share]) => ({ place, share: Math.min(1, share) })).sort(
    (a, b) => b.share - a.share,
  );
}

/** Names a cause only where the intervals set it apart. */
function causeWords(figures: Figures, course: Course): string | undefined {
  const [first, second] = causesOf(figures, course).map(({ place, share }) => ({
    place,
    ...shareInterval(share, figures),
  }));
  if (!first || (second && first.low <= second.high + 1e-9)) return undefined;
  return `most often ${course.where(first.place)}`;
}

/** Undefined where nobody is ever lost. */
export function firstLossWords(figures: Figures, course: Course): string | undefined {
  const any = metricOf(figures, "anyLost");
  if (any.value === 0) return undefined;
  let sofar = 0;
  const median = distributionOf(figures, "firstLost").findIndex((share) => (sofar += share) >= any.value / 2 - 1e-12);
  const cause = causeWords(figures, course);
  return `Someone is lost in ${percent(any)} of campaigns, in half of those ${course.when(median)}${cause ? `; the first falls ${cause}` : ""}`;
}

export function firstLossSection(figures: Figures, course: Course, more?: string): Section | undefined {
  const causes = causesOf(figures, course);
  if (causes.length === 0) return undefined;
  const shown = causes.slice(0, MOST_ROWS).toSorted((a, b) => a.place - b.place);
  const cause = causeWords(figures, course);
  const bars = shown.map(({ place, share }) => ({
    label: course.label(place),
    chance: shareInterval(share, figures),
    colour: cause && place === causes[0]!.place ? COLOURS.vermilion : COLOURS.grey,
  }));
  const finding = cause
    ? `The first character falls ${cause}`
    : `No one ${course.unit} stands out as taking the first character`;
  const rest = causes.slice(MOST_ROWS).reduce((sum, { share }) => sum + share, 0);
  const others =
    rest > 0 && `The other ${course.unit}s take the first in ${shortPercent(shareInterval(rest, figures))}.`;
  const none = chanceCell(shareInterval(Math.max(0, 1 - metricOf(figures, "anyLost").value), figures));
  const rows = [...bars.map(({ label, chance }) => [label, chanceCell(chance)]), ["Nobody is lost", none]];
  const words = present([others, more]).join(" ");
  return {
    heading: `When the first is lost, and to what (${figures.method})`,
    blocks: present([
      {
        chart: barChart(
          { name: "first-loss", finding, note: chartNote(figures) },
          bars,
          "Share of campaigns in which it takes the first",
        ),
      },
      { table: { head: [capitalised(course.unit), "Takes the first"], rows } },
      words !== "" && { paragraph: words },
    ]),
  };
}
