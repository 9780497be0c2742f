// What a campaign costs beyond its scenes: 100,000 of the five-chapter example, against each scene played as often alone.
// After a build: node test/bench/campaign.mjs [TRIALS]
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { playRange } from "../../dist/analysis/trials/play.js";
import { draftOf } from "../../dist/src/scenario/load/draft.js";
import { ROOT, saved, usageOf } from "./measure.mjs";

const TRIALS = Number(process.argv[2] ?? 100_000);
const MOST_RATIO = 1.25;
const MOST_GROWTH = 1.15;
/** The two take turns, so that a busy machine slows both alike. */
const TURNS = 5;

const FILE = join(ROOT, "examples/the-drowned-bell.yaml");
const campaign = parse(readFileSync(FILE, "utf8"));

/** A scenario of the scene's own kind, with a fresh party. Only a story has rests, and the fight of those whom a chase catches. */
function alone(scene) {
  const { party, houseRules, style } = campaign;
  const { foes, trigger, ...setting } = scene;
  if (scene.events) {
    const [first, ...rest] = scene.events;
    const investigators = party.map((sheet) => ({ ...sheet, tactics: undefined }));
    return { kind: "sanity", houseRules, investigators, events: [{ day: 1, ...first }, ...rest] };
  }
  if (!foes) return { kind: "story", style, houseRules, party, scenes: scene.track ? [scene, { rest: 0 }] : [scene] };
  const objects = ["phobia", "mania"].filter((kind) => [kind, "both"].includes(trigger));
  return {
    ...setting,
    style,
    houseRules,
    sceneRules: objects.map((kind) => `${kind}'s object`),
    sides: { party, foes },
  };
}

/** Without starting up, compiling and the report, which the scenes pay for many times over. */
function secondsOf(scenario, trials) {
  const job = { scenarios: [scenario], seed: 1 };
  playRange(job, { first: 1, last: 1 });
  const before = process.cpuUsage();
  playRange(job, { first: 1, last: trials });
  return process.cpuUsage(before).user / 1e6;
}

const written = [campaign, ...campaign.scenes.map(alone)].map((data) => JSON.parse(JSON.stringify(data)));

function ratioOf(what, [whole, ...scenes]) {
  const apart = scenes.reduce((sum, seconds) => sum + seconds);
  console.log(
    `${what}: the campaign ${whole.toFixed(1)} s of CPU, its scenes ${apart.toFixed(1)} s, ratio ${(whole / apart).toFixed(2)}`,
  );
  return whole / apart;
}

const scenarios = written.map((data) => draftOf(data).resolve().scenario);
const seconds = scenarios.map(() => 0);
for (const scenario of scenarios) secondsOf(scenario, 5_000);
for (let turn = 0; turn < TURNS; turn++)
  scenarios.forEach((one, at) => (seconds[at] += secondsOf(one, TRIALS / TURNS)));
ratioOf("the trials alone", seconds);

const runs = written.map((data, at) => usageOf(saved(`scene-${at}`, data), TRIALS));
const ratio = ratioOf(
  "cocsim run",
  runs.map(({ userCPUTime }) => userCPUTime / 1e6),
);

const [small, large] = [runs[0], usageOf(FILE, 3 * TRIALS)].map(({ maxRSS }) => maxRSS / 1024);
console.log(`peak memory: ${small.toFixed(0)} MB, and ${large.toFixed(0)} MB with three times the trials`);
if (ratio > MOST_RATIO || large / small > MOST_GROWTH) process.exitCode = 1;
