// How often batch and balance err on a rare chance and a rare average. After a build:
// node test/bench/verdicts.mjs [SEEDS] [TRIALS]
import { ERROR_RATE } from "../../dist/analysis/sampling/decide.js";
import { binomialTail } from "../../dist/analysis/statistics/tails.js";
import { COMMANDS, countVerdicts } from "../analysis/batch/verdicts.mjs";

const [seeds = 2_000, trials = 64_000] = process.argv.slice(2).map(Number);
/** Even at the stated rate, the count of errors varies. One this unlikely shows a higher rate. */
const TOO_UNLIKELY = 0.01;

for (const command of Object.keys(COMMANDS)) {
  const counts = await countVerdicts(command, seeds, trials);
  console.log(`${command}, ${seeds} seeds of up to ${trials} trials. The stated rate is ${seeds * ERROR_RATE} wrong.`);
  console.table(counts);
  if (counts.some(({ wrong }) => wrong > seeds * ERROR_RATE && binomialTail(wrong, seeds, ERROR_RATE) < TOO_UNLIKELY))
    process.exitCode = 1;
}
