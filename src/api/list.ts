import { listReport } from "../../reports/list/list.js";
import type { Options } from "./option.js";
import type { Lookup } from "./question.js";

/** What `list` can list. */
const TOPICS = ["weapons", "foes", "spells", "vehicles", "rules"] as const;
export type Topic = (typeof TOPICS)[number];

const OPTIONS = {
  topic: { type: "choice", choices: TOPICS, required: true, about: `One of ${TOPICS.join(", ")}` },
} as const satisfies Options;

export const LIST: Lookup<typeof OPTIONS> = {
  name: "list",
  about: "Show the catalogues, or the rule switches",
  options: OPTIONS,
  examples: [
    ["list foes", "The foes that a scenario can name under use:"],
    ["list rules", "Every switch, and how each preset sets it"],
  ],
  answer: ({ topic }) => listReport(topic),
};
