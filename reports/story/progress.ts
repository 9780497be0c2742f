import type { Figures, Metrics } from "../../analysis/metrics/result.js";
import type { Story } from "../../sim/scenario/story.js";
import { cell, cellNote } from "../cells.js";
import { stackedChart } from "../charts/bars.js";
import { COLOURS, STATE_COLOURS } from "../charts/theme.js";
import { methodNote, percent, shortPercent } from "../figures.js";
import { metricOf } from "../lookup.js";
import type { Chart, Section } from "../report.js";
import { sceneLabel } from "../scenes/story-words.js";
import { present } from "../words.js";
import { sceneMetric } from "./scene-metric.js";

const STANDINGS = [
  { label: "Whole party, sane", colour: STATE_COLOURS.well },
  { label: "Whole party, someone insane", colour: STATE_COLOURS.insane },
  { label: "Part of it", colour: COLOURS.vermilion },
  { label: "Nobody", colour: STATE_COLOURS.dead },
];

const ALONE = ["Sane", "Insane, playing on", "", "Lost"];

const HARDLY_EVER = 0.05;

/** The chance of getting through then says little, and the characters lost say more. */
export function hardlyAnyGetThrough(metrics: Metrics): boolean {
  return metricOf({ metrics }, "allThrough").value < HARDLY_EVER;
}

/** "The whole party gets through 41.2% ± 0.1 of the time, and at least one of them 88.0% ± 0.1". */
export function throughWords(figures: Figures, { party }: Story, worded = percent): string {
  const [all, any] = ["allThrough", "anyThrough"].map((name) => worded(metricOf(figures, name)));
  return party.length === 1
    ? `${party[0]!.name} gets through in ${all} of stories`
    : `The whole party gets through in ${all} of stories, and at least one of them in ${any}`;
}

function progressChart(figures: Figures, story: Story): Chart {
  const alone = story.party.length === 1;
  const stacks = story.scenes.map((scene, place) => {
    const all = sceneMetric(figures, place, "allThrough");
    const [sane, any] = [sceneMetric(figures, place, "allSane").value, sceneMetric(figures, place, "anyThrough").value];
    return {
      label: sceneLabel(scene, place),
      figure: `${cell(all)} ${alone ? "still in" : "whole"}`,
      shares: [sane, all.value - sane, any - all.value, 1 - any],
    };
  });
  const note = `Who is still in the story after each scene. ${methodNote(figures)}.`;
  return stackedChart(
    { name: "progress", finding: throughWords(figures, story, shortPercent), note },
    alone ? STANDINGS.map(({ colour }, at) => ({ colour, label: ALONE[at]! })) : STANDINGS,
    stacks,
    "Share of stories",
  );
}

export function progressSection(figures: Figures, story: Story): Section {
  const several = story.party.length > 1;
  const columns = present<[string, string]>([
    [several ? "Whole" : "Still in", "allThrough"],
    ["And sane", "allSane"],
    several && ["Any left", "anyThrough"],
    [several ? "Any dead" : "Dead", "anyDead.party"],
  ]);
  const shown = story.scenes.map((_, place) => columns.map(([, name]) => sceneMetric(figures, place, name)));
  const rows = story.scenes.map((scene, place) => [sceneLabel(scene, place), ...shown[place]!.map(cell)]);
  const terms = `${several ? "The party is whole while all are still in the story" : "Still in is"}: alive, not permanently insane, and not taken by foes. To get through is to be so at the end. Sane is free of every kind of insanity just then.`;
  return {
    heading: `Scene by scene (${figures.method})`,
    blocks: [
      { chart: progressChart(figures, story) },
      { table: { head: ["After", ...columns.map(([head]) => head)], rows } },
      { paragraph: `${terms} ${cellNote(figures, shown.flat())}` },
    ],
  };
}
