import { SHARD } from "../../api/options.js";
import { answerRunAsAsked, RUN } from "../../api/run.js";
import { defineCommand } from "./shared/command.js";
import { deliverAnswer, withContext } from "./shared/deliver.js";
import { FILE, OUTPUT_OPTIONS } from "./shared/options.js";
import { tell } from "./shared/terminal.js";

export const run = defineCommand({
  ...RUN,
  usage: "run <file>",
  options: { file: FILE, ...RUN.options, ...OUTPUT_OPTIONS, shard: SHARD },
  async run(values, command) {
    const { shard } = values;
    if (shard) {
      const { shardRun } = await import("../batch/split-run.js");
      return tell(
        `The shard is in ${await withContext(values, command, (context) => shardRun(values, shard, context))}`,
      );
    }
    await deliverAnswer(answerRunAsAsked, values, command);
  },
});
