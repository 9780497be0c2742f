// What the engine is measured beside: hand-written C, and the BCDice dice bot.
import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import bcdice from "bcdice";
import { Stream } from "../../dist/sim/dice/chance.js";
import { Difficulty, isSuccess, levelOf } from "../../dist/sim/dice/levels.js";
import { Sampler } from "../../dist/sim/dice/sampler.js";
import { scratch } from "./measure.mjs";
import { fixture } from "./workloads.mjs";

/** Gives a function from a fight's name to C's fights a second, or undefined where there is no compiler. */
export function yardstick() {
  const program = join(scratch, "limit");
  if (spawnSync("cc", ["-O3", "-o", program, fixture("limit.c")]).status !== 0) return undefined;
  return (name, trials) =>
    JSON.parse(execFileSync(program, [name, String(trials)], { encoding: "utf8" })).fightsPerSecond;
}

function perSecond(count, succeeds) {
  const start = performance.now();
  let successes = 0;
  for (let check = 0; check < count; check++) if (succeeds()) successes++;
  if (Math.abs(successes / count - 0.5) > 0.05) throw new Error("A check at 50 did not succeed half the time.");
  return (1000 * count) / (performance.now() - start);
}

/** BCDice parses a command and words an answer for each check, which is what it is for. */
export async function checksASecond() {
  const Cthulhu7th = await new bcdice.DynamicLoader().dynamicLoad("Cthulhu7th");
  const sampler = new Sampler(1);
  const check = { stream: new Stream("", ""), skill: 50, difficulty: Difficulty.Regular, dice: 0 };
  sampler.begin(1);
  return {
    ours: perSecond(100_000_000, () => isSuccess(levelOf(sampler.check(check), check.skill))),
    theirs: perSecond(10_000, () => Cthulhu7th.eval("CC<=50").success),
  };
}
