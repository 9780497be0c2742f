import type { Estimate, Figures } from "../../analysis/metrics/result.js";
import { chanceBetween } from "../../analysis/statistics/distribution.js";
import type { Chase, Track } from "../../sim/scenario/chase.js";
import { histogram, type Bin } from "../charts/histogram.js";
import { chartNote, percent, shortPercent } from "../figures.js";
import { distributionOf, metricOf } from "../lookup.js";
import type { Chart, Section } from "../report.js";
import { sidesTable } from "../rows.js";
import { obstacleName } from "../scenes/chase-words.js";

const MOST_BINS = 30;
const MOST_CHARTS = 4;
/** Rows of the table, shared among the quarry. Each has at least one. */
const SPOTS = 4;

interface Spot {
  readonly segment: number;
  readonly chance: Estimate;
}

/** "segment 4, just past the skylight". One who fails a hazard is held up past it, and one who fails a barrier before it. */
function spotWords(segment: number, { obstacles }: Track): string {
  const behind = obstacles.find(({ at }) => at === segment);
  const ahead = obstacles.find(({ at }) => at === segment + 1);
  if (ahead && (ahead.kind === "barrier" || !behind)) return `segment ${segment}, just before ${obstacleName(ahead)}`;
  return `segment ${segment}${behind ? `, just past ${obstacleName(behind)}` : ""}`;
}

/** The likeliest first. */
function spotsOf(figures: Figures, name: string): Spot[] {
  const shares = distributionOf(figures, `caughtAt.${name}`);
  return shares
    .flatMap((share, segment) =>
      share > 0 ? { segment, chance: chanceBetween(shares, segment, segment, figures) } : [],
    )
    .toSorted((a, b) => b.chance.value - a.chance.value);
}

function segmentBins(shares: readonly number[], figures: Figures, { lead, track }: Chase): Bin[] {
  const last = Math.max(track.length - 1, shares.length - 1);
  const step = Math.ceil((last - lead + 1) / MOST_BINS);
  return Array.from({ length: Math.ceil((last - lead + 1) / step) }, (_, bin) => {
    const from = lead + bin * step;
    const to = Math.min(last, from + step - 1);
    return { label: to === from ? `${from}` : `${from}–${to}`, chance: chanceBetween(shares, from, to, figures) };
  });
}

function catchChart(figures: Figures, chase: Chase, name: string, place: number): Chart {
  const { segment, chance } = spotsOf(figures, name)[0]!;
  const finding = `${name} is caught most often on ${spotWords(segment, chase.track)}: ${shortPercent(chance)} of chases`;
  return histogram(
    { name: `caught-${place + 1}`, finding, note: chartNote(figures, "chase") },
    segmentBins(distributionOf(figures, `caughtAt.${name}`), figures, chase),
    { x: `Segment (the track ends at ${chase.track.length})`, y: "Share of chases" },
  );
}

/** Passengers are caught where their driver is, so they get no chart or row of their own. */
export function catchSection(figures: Figures, chase: Chase): Section | undefined {
  const risk = (name: string): number => metricOf(figures, `caught.${name}`).value;
  const passengers = chase.vehicles.flatMap(({ crew }) => crew.slice(1));
  const names = chase.quarry.map(({ name }) => name).filter((name) => risk(name) > 0 && !passengers.includes(name));
  if (names.length === 0) return undefined;
  const charted = names.toSorted((a, b) => risk(b) - risk(a)).slice(0, MOST_CHARTS);
  const rows = names.map((name) =>
    spotsOf(figures, name)
      .slice(0, Math.ceil(SPOTS / names.length))
      .map(({ segment, chance }) => [`${name}: ${spotWords(segment, chase.track)}`, percent(chance)]),
  );
  return {
    heading: `Where the quarry is caught (${figures.method})`,
    blocks: [
      ...charted.map((name, place) => ({ chart: catchChart(figures, chase, name, place) })),
      sidesTable(["Most often", "Share of chases"], rows),
    ],
  };
}
