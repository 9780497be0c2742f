import { BOUNDS } from "../../scenario/schema/bounds.js";
import { defineCommand } from "./shared/command.js";
import { deliver } from "./shared/deliver.js";
import { optional, required, wholeNumber } from "./shared/option.js";
import { outputOptions } from "./shared/options.js";

export const odds = defineCommand({
  usage: "odds <skill>",
  about: "Give the exact odds of one check, or one exchange",
  options: {
    skill: required("The skill's value, such as 50", wholeNumber(BOUNDS.skill)),
    bonus: optional("Bonus dice (0)", wholeNumber(BOUNDS.dice)),
    penalty: optional("Penalty dice (0)", wholeNumber(BOUNDS.dice)),
    against: optional("The skill of one who dodges or fights back", wholeNumber(BOUNDS.skill)),
    ...outputOptions,
  },
  examples: [
    ["odds 50 --bonus 1", "Each level of success at 50, with a bonus die"],
    ["odds 60 --against 40", "How often an attack at 60 lands on a defender at 40"],
  ],
  async run(values) {
    const { answerOdds } = await import("../../api/odds.js");
    await deliver(values, () => answerOdds(values));
  },
});
