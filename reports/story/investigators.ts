import type { Figures } from "../../analysis/metrics/result.js";
import { chanceBetween } from "../../analysis/statistics/distribution.js";
import type { Story } from "../../sim/scenario/story.js";
import { scenePrefix } from "../../sim/story/scene-score.js";
import { cell, cellNote, chanceCell } from "../cells.js";
import { stackedChart } from "../charts/bars.js";
import { STATE_COLOURS } from "../charts/theme.js";
import { methodNote, shortPercent } from "../figures.js";
import { distributionOf, metricOf } from "../lookup.js";
import type { Block, Chart, Section } from "../report.js";
import { MOST_CHART_ROWS, sidesTable } from "../rows.js";
import { sceneLabel } from "../scenes/story-words.js";
import { present } from "../words.js";
import { sceneMetric } from "./scene-metric.js";

/** In the order of `CONDITIONS`. */
const SERIES = [
  { label: "Sane", colour: STATE_COLOURS.well },
  { label: "Insane, playing on", colour: STATE_COLOURS.insane },
  { label: "Taken", colour: STATE_COLOURS.taken },
  { label: "Permanently insane", colour: STATE_COLOURS.permanent },
  { label: "Dead", colour: STATE_COLOURS.dead },
];

const COLUMNS = Object.entries({
  through: "Through",
  sane: "And sane",
  dead: "Dead",
  taken: "Taken",
  permanent: "Permanently insane",
  indefinite: "Ever indefinite",
  san: "Final SAN",
});

const MOST_COURSES = 8;

function endingsChart(figures: Figures, { party }: Story): Chart {
  const shown = party
    .slice(0, MOST_CHART_ROWS)
    .map(({ name }) => ({ name, through: metricOf(figures, `through.${name}`) }));
  const least = shown.reduce((one, other) => (other.through.value < one.through.value ? other : one));
  const clear = shown.every((one) => one === least || one.through.low > least.through.high);
  const finding = clear
    ? `${least.name} is the least likely to get through, at ${shortPercent(least.through)}`
    : `Each investigator gets through in ${shortPercent(least.through)} of stories or more`;
  const cut = party.length > shown.length ? ` Only the first ${shown.length} are shown.` : "";
  const stacks = shown.map(({ name, through }) => ({
    label: name,
    figure: `${shortPercent(through)} through`,
    shares: distributionOf(figures, `condition.${name}`),
  }));
  const note = `How each ends the story. ${methodNote(figures)}.${cut}`;
  return stackedChart({ name: "endings", finding, note }, SERIES, stacks, "Share of stories");
}

function headcountTable(figures: Figures, { party }: Story): Block {
  const shares = distributionOf(figures, "survivors");
  const rows = Array.from({ length: party.length + 1 }, (_, lost) => {
    const left = party.length - lost;
    const words = left === 0 ? "Nobody" : lost === 0 ? `All ${left}` : `${left} of ${party.length}`;
    return [words, chanceCell(chanceBetween(shares, left, left, figures))];
  });
  return { table: { head: ["How many get through", "Share of stories"], rows } };
}

const TERMS =
  'The taken are left alive in the hands of foes. "Ever indefinite" is indefinite insanity at any time. Final SAN is an average, of the lost too.';

export function endingsSection(figures: Figures, story: Story): Section {
  const shown = story.party.map(({ name }) => COLUMNS.map(([measure]) => metricOf(figures, `${measure}.${name}`)));
  const rows = story.party.map(({ name }, at) => [name, ...shown[at]!.map(cell)]);
  return {
    heading: "Who gets through",
    blocks: present([
      story.party.length > 1 && { chart: endingsChart(figures, story) },
      sidesTable(["Investigator", ...COLUMNS.map(([, head]) => head)], [rows]),
      { paragraph: `${TERMS} ${cellNote(figures, shown.flat())}` },
      story.party.length > 1 && story.party.length <= MOST_COURSES && headcountTable(figures, story),
    ]),
  };
}

function courseChart(figures: Figures, { scenes }: Story, name: string, at: number): Chart {
  const stacks = scenes.map((scene, place) => ({
    label: sceneLabel(scene, place),
    figure: `${cell(sceneMetric(figures, place, `through.${name}`))} still in`,
    shares: distributionOf(figures, `${scenePrefix(place)}condition.${name}`),
  }));
  const [through, sane] = ["through", "sane"].map((measure) => shortPercent(metricOf(figures, `${measure}.${name}`)));
  const finding = `${name} gets through in ${through} of stories, and sane in ${sane}`;
  const note = `After each scene. ${methodNote(figures)}.`;
  return stackedChart({ name: `course-${at + 1}`, finding, note }, SERIES, stacks, "Share of stories");
}

/** Each of the first few, after each scene. */
export function coursesSection(figures: Figures, story: Story): Section {
  const names = story.party.slice(0, MOST_COURSES).map(({ name }) => name);
  const both = (place: number, name: string): string => {
    const [through, sane] = ["through", "sane"].map((measure) => sceneMetric(figures, place, `${measure}.${name}`));
    return `${cell(through!)} (${cell(sane!)})`;
  };
  const rows = story.scenes.map((scene, place) => [
    sceneLabel(scene, place),
    ...names.map((name) => both(place, name)),
  ]);
  const cut =
    story.party.length > names.length ? ` Only the first ${names.length} are shown; JSON and CSV have all.` : "";
  return {
    heading: "Each investigator, scene by scene",
    blocks: [
      { table: { head: ["After", ...names], rows } },
      { paragraph: `The chance of being still in the story, and in brackets of being in it and sane.${cut}` },
      ...names.map((name, at) => ({ chart: courseChart(figures, story, name, at) })),
    ],
  };
}
