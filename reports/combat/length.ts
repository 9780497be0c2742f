import type { Figures } from "../../analysis/metrics/result.js";
import { chanceBetween, quantileOf } from "../../analysis/statistics/distribution.js";
import { binsOf } from "../charts/bins.js";
import { histogram } from "../charts/histogram.js";
import { chartNote, mean, percent, shortPercent } from "../figures.js";
import { distributionOf, metricOf } from "../lookup.js";
import type { Section } from "../report.js";
import { capitalised, present } from "../words.js";

const MOST_BINS = 24;

/** The rounds by which half, and nine tenths, of the fights are over. */
function lengthWords(shares: readonly number[], figures: Figures): string {
  const [half, most] = [0.5, 0.9].map((share) => quantileOf(shares, share)) as [number, number];
  const share = (round: number): string => shortPercent(chanceBetween(shares, 0, round, figures));
  const by = (round: number): string => (round === 0 ? "in the ambush" : `by round ${round}`);
  const rest = most > half ? `, and ${share(most)} ${by(most)}` : "";
  return capitalised(`${share(half)} of fights end ${by(half)}${rest}`);
}

export function lengthSection(figures: Figures): Section {
  const shares = distributionOf(figures, "rounds");
  const ambush = (shares[0] ?? 0) > 0;
  const finding = lengthWords(shares, figures);
  const titles = { x: `Round in which the fight ends${ambush ? " (0 is the ambush)" : ""}`, y: "Share of fights" };
  const chart = histogram(
    { name: "rounds", finding, note: chartNote(figures, "fight") },
    binsOf(shares, ambush ? 0 : 1, MOST_BINS, figures),
    titles,
  );
  const landmarks = new Set(
    present([ambush && 0, ...[0.1, 0.25, 0.5, 0.75, 0.9, 0.99].map((share) => quantileOf(shares, share))]),
  );
  const rows = [...landmarks].map((round) => [
    round === 0 ? "The ambush" : `Round ${round}`,
    percent(chanceBetween(shares, 0, round, figures)),
  ]);
  const rounds = mean(metricOf(figures, "rounds"));
  const average = `Average: ${rounds} ${rounds === "1" ? "round" : "rounds"}.`;
  return {
    heading: `Fight length (${figures.method})`,
    blocks: [
      { chart },
      { table: { head: ["Over by the end of", "Share of fights"], rows }, brief: [] },
      { paragraph: average, brief: [{ paragraph: `${finding}. ${average}` }] },
    ],
  };
}
