import { TOPICS } from "../../api/topics.js";
import { defineCommand } from "./shared/command.js";
import { deliver } from "./shared/deliver.js";
import { oneOf, required } from "./shared/option.js";
import { outputOptions } from "./shared/options.js";

export const list = defineCommand({
  usage: "list <topic>",
  about: "Show the catalogues, or the rule switches",
  options: { topic: required(`One of ${TOPICS.join(", ")}`, oneOf(TOPICS)), ...outputOptions },
  examples: [
    ["list foes", "The foes that a scenario can name under use:"],
    ["list rules", "Every switch, and how each preset sets it"],
  ],
  async run(values) {
    const { listReport } = await import("../../../reports/list/list.js");
    await deliver(values, () => listReport(values.topic));
  },
});
