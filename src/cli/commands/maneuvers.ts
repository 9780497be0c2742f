import { BOUNDS } from "../../scenario/schema/bounds.js";
import { defineCommand } from "./shared/command.js";
import { deliver } from "./shared/deliver.js";
import { optional, wholeNumber } from "./shared/option.js";
import { outputOptions } from "./shared/options.js";

export const maneuvers = defineCommand({
  usage: "maneuvers",
  about: "Give a maneuver's exact odds, by the difference in Build",
  options: {
    brawl: optional("The skill of the one who tries it (50)", wholeNumber(BOUNDS.skill)),
    against: optional("The target's Dodge and Brawl (50)", wholeNumber(BOUNDS.skill)),
    ...outputOptions,
  },
  examples: [
    ["maneuvers", "Brawl 50 against 50, under each preset"],
    ["maneuvers --brawl 65 --against 40 --out maneuvers", "A brawler against a cultist, with charts"],
  ],
  async run(values) {
    const { answerManeuvers } = await import("../../api/maneuvers.js");
    await deliver(values, () => answerManeuvers(values));
  },
});
