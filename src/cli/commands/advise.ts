import { Refusal } from "../../../sim/refusal.js";
import { ADVISE, answerAdvise } from "../../api/advise.js";
import { DUEL_OPTIONS, POSITION_OPTIONS } from "../../api/options.js";
import { quickDraft, type QuickDuel } from "../../api/quick-duel.js";
import type { Draft } from "../../scenario/load/draft.js";
import { tuneForAMoment } from "../threads/tuning.js";
import { defineCommand, typedName } from "./shared/command.js";
import { deliver, withContext } from "./shared/deliver.js";
import { FILE, OUTPUT_OPTIONS } from "./shared/options.js";

const QUICK_OPTIONS = {
  ...DUEL_OPTIONS,
  ...POSITION_OPTIONS,
  against: { type: "text", about: "With no file: a foe from the catalogue, or a Fighting skill" },
} as const;

const { for: who, goal, rounds, ...playing } = ADVISE.options;

async function draftFor(values: Partial<QuickDuel> & { readonly file?: string }): Promise<Draft> {
  const { file, against } = values;
  if (file === undefined) {
    if (against === undefined) throw new Refusal("Give a scenario file, or a foe such as --against ghoul.");
    return quickDraft({ ...values, against });
  }
  const stray = Object.keys(QUICK_OPTIONS).find((name) => values[name as keyof QuickDuel] !== undefined);
  if (stray) throw new Refusal(`--${typedName(stray)} is for advice with no file. To change a scenario, use --set.`);
  return (await import("../files/scenario.js")).loadDraft(file);
}

export const advise = defineCommand({
  ...ADVISE,
  usage: "advise [file]",
  options: {
    file: { ...FILE, required: false },
    for: who,
    goal,
    rounds,
    ...QUICK_OPTIONS,
    ...playing,
    ...OUTPUT_OPTIONS,
  },
  async run(values, command) {
    const draft = await draftFor(values);
    const { format = "text", out } = values;
    const extras = out === undefined && format === "text" ? "turn" : out !== undefined || format !== "csv";
    await deliver(values, () =>
      withContext(values, command, (context) => {
        if (values.file === undefined) tuneForAMoment();
        return answerAdvise(draft, { ...values, extras }, context);
      }),
    );
  },
});
