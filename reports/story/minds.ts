import type { Figures } from "../../analysis/metrics/result.js";
import { mixture } from "../../analysis/statistics/distribution.js";
import { shareInterval } from "../../analysis/statistics/intervals.js";
import type { Story } from "../../sim/scenario/story.js";
import { scenePrefix } from "../../sim/story/scene-score.js";
import { BAND_HEADS, bandCells, bandsChart, frailWords } from "../campaign/bands.js";
import { chanceCell } from "../cells.js";
import { methodNote, shortPercent } from "../figures.js";
import { distributionOf } from "../lookup.js";
import type { Section } from "../report.js";
import { sceneLabel } from "../scenes/story-words.js";
import { sceneMetric } from "./scene-metric.js";

/** For an investigator picked at random: the shares in each band after a scene, and the share that is sane. */
function mindsAfter(figures: Figures, { party }: Story, place: number): { bands: number[]; sane: number } {
  const shares = mixture(party.map(({ name }) => distributionOf(figures, `${scenePrefix(place)}mind.${name}`)));
  const bands = Array.from({ length: Math.ceil(shares.length / 2) }, (_, band) =>
    Math.min(1, shares[2 * band]! + (shares[2 * band + 1] ?? 0)),
  );
  return {
    bands,
    sane: Math.min(
      1,
      shares.reduce((sum, share, value) => sum + share * (value % 2), 0),
    ),
  };
}

/** Undefined where nothing ever costs SAN, and for the shards of a release that counted no bands. */
export function mindsSection(figures: Figures, story: Story): Section | undefined {
  const { scenes } = story;
  const costs = (place: number): boolean => sceneMetric(figures, place, "sanLost").value > 0;
  if (!scenes.some((_, place) => costs(place)) || mindsAfter(figures, story, 0).bands.length === 0) return undefined;
  const rows = scenes.flatMap((scene, place) => {
    if (scene.kind !== "sanity" && !costs(place) && place + 1 < scenes.length) return [];
    const { bands, sane } = mindsAfter(figures, story, place);
    return { label: sceneLabel(scene, place), bands, sane: shareInterval(sane, figures) };
  });
  const last = rows.at(-1)!;
  const frail = frailWords(last.bands, figures);
  const finding = `At the end ${shortPercent(last.sane)} of investigators are in play and sane${frail ? `, but ${frail}` : ""}`;
  const stacks = rows.map((row) => ({ ...row, figure: `${chanceCell(row.sane)} sane` }));
  const key =
    'The average of the party, of whoever is then being played. "Sane" is free of every kind of insanity just then, however little SAN is left. The lost are in no column.';
  return {
    heading: "How much SAN is left",
    blocks: [
      { chart: bandsChart({ name: "bands", finding, note: `After each scene. ${methodNote(figures)}.` }, stacks) },
      {
        table: {
          head: ["After", "Sane", ...BAND_HEADS],
          rows: rows.map(({ label, sane, bands }) => [label, chanceCell(sane), ...bandCells(bands, figures)]),
        },
      },
      { paragraph: key },
    ],
  };
}
