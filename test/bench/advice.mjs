// What quick advice for a duel costs as a whole process, in runs of `cocsim odds 50`.
// After a build: node test/bench/advice.mjs
import { CLI, medians, secondsOf } from "./measure.mjs";

const MOST = 6;
const DUELS = {
  "an unarmed person": "--against 50",
  "a cultist": "--against cultist",
  "a cultist, both hurt": "--hp 4/12 --major-wound --against cultist --foe-hp 7",
  "a ghoul": "--against ghoul",
};

for (const [foe, flags] of Object.entries(DUELS)) {
  const { odds, advice } = medians(11, () => ({
    odds: secondsOf(CLI, "odds", 50),
    advice: secondsOf(CLI, "advise", "--brawl", 50, "--dodge", 40, ...flags.split(" ")),
  }));
  const took = `${Math.round(1000 * advice)} ms, against ${Math.round(1000 * odds)} ms`;
  console.log(`against ${foe}: ${(advice / odds).toFixed(1)} times odds 50, of at most ${MOST} (${took})`);
  if (advice > MOST * odds) process.exitCode = 1;
}
