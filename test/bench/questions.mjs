// What `plan` and `threats` cost, in runs of their fight at a million trials: five investigators against eight cultists.
// After a build: node test/bench/questions.mjs
import { join } from "node:path";
import { loadScenario, plan, run, threats } from "cocsim";
import { ROOT } from "./measure.mjs";

const temple = loadScenario(join(ROOT, "examples/temple.yaml"));
const QUESTIONS = [
  { question: plan, most: 5 },
  { question: threats, most: 10 },
];

/** On all threads together, so that a busy machine changes it little. */
async function processorSeconds(work) {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

// A file with no style is the harder case: its run is the quickest, and its plans have styles all the same.
for (const style of ["sensible", "plain"]) {
  const set = { style };
  const aRun = await processorSeconds(() => run(temple, { set, trials: 1_000_000 }));
  for (const { question, most } of QUESTIONS) {
    const seconds = await processorSeconds(() => question(temple, { set }));
    const took = `${seconds.toFixed(1)} s, against ${aRun.toFixed(1)} s for a run`;
    console.log(`${question.name}, ${style}: ${(seconds / aRun).toFixed(2)} runs, of at most ${most} (${took})`);
    if (seconds > most * aRun) process.exitCode = 1;
  }
}
