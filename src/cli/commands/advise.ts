import { Refusal } from "../../../sim/refusal.js";
import type { QuickDuel } from "../../api/quick-duel.js";
import type { Draft } from "../../scenario/load/draft.js";
import { BOUNDS } from "../../scenario/schema/bounds.js";
import { GOALS } from "../../scenario/schema/goals.js";
import { defineCommand } from "./shared/command.js";
import { deliver, withContext } from "./shared/deliver.js";
import { anyText, oneOf, optional, toggle, wholeNumber } from "./shared/option.js";
import { playOptions, scenarioFile } from "./shared/options.js";

const quickOptions = {
  brawl: optional("With no file: your Fighting skill (25)", wholeNumber(BOUNDS.skill)),
  dodge: optional("With no file: your Dodge (25)", wholeNumber(BOUNDS.skill)),
  hp: optional("With no file: your hit points (10)", wholeNumber(BOUNDS.hp)),
  weapon: optional("With no file: your melee weapon, from the catalogue (unarmed)", anyText),
  against: optional("With no file: a foe from the catalogue, or a Fighting skill", anyText),
};

async function draftFor(values: Partial<QuickDuel> & { readonly file?: string }): Promise<Draft> {
  const { file, against } = values;
  if (file === undefined) {
    if (against === undefined) throw new Refusal("Give a scenario file, or a foe such as --against ghoul.");
    return (await import("../../api/quick-duel.js")).quickDraft({ ...values, against });
  }
  const stray = Object.keys(quickOptions).find((name) => values[name as keyof QuickDuel] !== undefined);
  if (stray) throw new Refusal(`--${stray} is for advice with no file. To change a scenario, use --set.`);
  return (await import("../files/scenario.js")).loadDraft(file);
}

export const advise = defineCommand({
  usage: "advise [file]",
  about: "Say whether to dodge or fight back, or how much caution to buy in a chase",
  options: {
    file: { ...optional(scenarioFile.about, anyText), quoted: scenarioFile.quoted },
    for: optional("Whom to advise (the only investigator)", anyText),
    goal: optional(`What matters: ${GOALS.join(", ")} (win)`, oneOf(GOALS)),
    rounds: optional("How many rounds to hold out", wholeNumber(BOUNDS.rounds)),
    ...quickOptions,
    exact: toggle("Refuse what cannot be solved, instead of playing trials"),
    ...playOptions,
    trials: { ...playOptions.trials, about: "How many trials to play, where it cannot be solved (100,000)" },
  },
  examples: [
    ["advise --brawl 50 --dodge 40 --against ghoul", "Dodge or fight back, with no file"],
    ["advise crypt.yaml --for Ada --goal alive", "What keeps Ada alive in this fight"],
    ["advise duel.yaml --goal hold-out --rounds 3 --out advice", "Last three rounds, with a card to print"],
    ["advise chase.yaml --for Nell", "How many bonus dice to buy at each obstacle"],
  ],
  async run(values, command) {
    const draft = await draftFor(values);
    const { answerAdvise } = await import("../../api/advise.js");
    const extras = values.format !== "csv" || values.out !== undefined;
    await deliver(values, () =>
      withContext(values, command, (context) => answerAdvise(draft, { ...values, extras }, context)),
    );
  },
});
