import type { Figures, Metric } from "../../analysis/metrics/result.js";
import { chanceGiven, meanGiven } from "../../analysis/statistics/conditional.js";
import type { Scene, Story } from "../../sim/scenario/story.js";
import { scenePrefix } from "../../sim/story/scene-score.js";
import { cell, cellNote } from "../cells.js";
import { barChart } from "../charts/bars.js";
import { COLOURS } from "../charts/theme.js";
import { chartNote, percent, shortMean, shortPercent } from "../figures.js";
import type { Chart, Section } from "../report.js";
import { sceneLabel, sceneWords } from "../scenes/story-words.js";
import { capitalised, listed, present } from "../words.js";
import { sceneMetric } from "./scene-metric.js";

/** The places of the scene in which a mean is highest, and of any that the sample cannot tell from it. None where it is 0. */
function worstBy(figures: Figures, { scenes }: Story, measure: string): number[] {
  const means = scenes.map((_, place) => sceneMetric(figures, place, measure));
  const worst = means.reduce((one, other) => (other.value > one.value ? other : one));
  return means.flatMap(({ value, high }, place) => (value > 0 && high >= worst.low ? place : []));
}

/** Names the scene that puts the most investigators out of the story; or, where none does, the one that costs most. */
export function damageWords(figures: Figures, story: Story, worded = percent): string {
  const named = (places: number[]): string =>
    capitalised(listed(places.map((place) => sceneWords(story.scenes[place]!, place))));
  const worst = worstBy(figures, story, "lost");
  if (worst.length > 1) return `${named(worst)} do the damage, too nearly alike to tell apart in this many trials`;
  const lost = story.party.length === 1 ? story.party[0]!.name : "someone";
  if (worst.length === 1)
    return `${named(worst)} does the damage: ${lost} is lost there in ${worded(sceneMetric(figures, worst[0]!, "anyLost"))} of stories`;
  const costs = Object.entries({ hpLost: "hit points", sanLost: "SAN" }).flatMap(([measure, unit]) => {
    const [place] = worstBy(figures, story, measure);
    if (place === undefined) return [];
    return `${sceneWords(story.scenes[place]!, place)} costs the most ${unit}, ${shortMean(sceneMetric(figures, place, measure))} on average`;
  });
  return ["Nobody was lost in any story sampled", ...costs].join("; ");
}

function damageChart(figures: Figures, story: Story, places: readonly number[]): Chart {
  const worst = worstBy(figures, story, "lost");
  const bars = places.map((place) => ({
    label: sceneLabel(story.scenes[place]!, place),
    chance: sceneMetric(figures, place, "anyLost"),
    colour: worst.includes(place) ? COLOURS.vermilion : COLOURS.grey,
  }));
  const caption = { name: "damage", finding: damageWords(figures, story, shortPercent), note: chartNote(figures) };
  return barChart(caption, bars, "Share of all stories in which someone is lost there");
}

/** The metric of a scene's going the party's way, or its quarry's. */
function successOf(scene: Scene): string | undefined {
  if (scene.kind === "combat") return `win.${scene.sides[scene.ours]!.name}`;
  return scene.kind === "chase" ? (scene.ours === "quarry" ? "allEscape" : "anyCaught") : undefined;
}

const HEAD = ["Scene", "Played", "Someone lost", "If played", "Won", "HP lost", "SAN lost"];

function costsOf(figures: Figures, scene: Scene, place: number): (Metric | undefined)[] {
  const of = (measure: string): Metric => sceneMetric(figures, place, measure);
  const played = of("played");
  const success = successOf(scene);
  const bodily =
    success === undefined
      ? [undefined, undefined]
      : [chanceGiven(figures, of(success), played), meanGiven(of("hpLost"), played)];
  return [
    played,
    of("anyLost"),
    chanceGiven(figures, of("anyLost"), played),
    ...bodily,
    meanGiven(of("sanLost"), played),
  ];
}

function termsOf({ scenes }: Story): string {
  const chases = scenes.flatMap((scene) => (scene.kind === "chase" ? scene.ours : []));
  return present([
    'Lost is dead, taken or permanently insane. From "If played" on, the figures are of the stories that play the scene, and points are the whole party\'s.',
    chases.includes("quarry") && "Running, the party wins a chase if nobody is caught.",
    chases.includes("pursuers") && "Pursuing, the party wins a chase if it catches anyone.",
  ]).join(" ");
}

export function damageSection(figures: Figures, story: Story): Section | undefined {
  const places = story.scenes.flatMap(({ kind }, place) => (kind === "rest" ? [] : place));
  if (places.length === 0) return undefined;
  const shown = places.map((place) => costsOf(figures, story.scenes[place]!, place));
  const rows = places.map((place, at) => [
    sceneLabel(story.scenes[place]!, place),
    ...shown[at]!.map((metric) => (metric ? cell(metric) : "")),
  ]);
  const costly = places.filter((place) => sceneMetric(figures, place, "anyLost").value > 0);
  const [worst] = worstBy(figures, story, "lost");
  return {
    heading: "What each scene costs",
    blocks: present([
      costly.length > 1 && { chart: damageChart(figures, story, costly) },
      { table: { head: HEAD, rows } },
      { paragraph: `${termsOf(story)} ${cellNote(figures, present(shown.flat()))}` },
      worst !== undefined && {
        paragraph: `To watch scene ${worst + 1} go wrong, roll by roll, replay the story with --where ${scenePrefix(worst)}anyLost.`,
      },
    ]),
  };
}
