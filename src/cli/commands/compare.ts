import { statSync } from "node:fs";
import { answerCompareAll, COMPARE, type Encounter } from "../../api/compare.js";
import { portablePath } from "../files/portable.js";
import { defineCommand } from "./shared/command.js";
import { deliver, deliverAnswer, withContext } from "./shared/deliver.js";
import { OUTPUT_OPTIONS } from "./shared/options.js";
import { warn } from "./shared/terminal.js";
import { withRuleFilesFound } from "./shared/tried.js";

function isOneFile([first, ...more]: readonly string[]): boolean {
  const found = statSync(first!, { throwIfNoEntry: false });
  return more.length === 0 && (found ? !found.isDirectory() : !/[*?[{]/.test(first!));
}

/** Sheets, files of rules and studies that lie among the scenarios are passed over. A broken scenario is refused. */
async function encountersIn(typed: readonly string[], out: string | undefined): Promise<Encounter[]> {
  const { findFiles } = await import("../batch/find.js");
  const { loadInputs, skipNotes } = await import("../batch/load.js");
  const { root, found } = findFiles(typed, out ?? ".");
  const { inputs, skipped } = loadInputs(found, root, {});
  const studies = inputs.filter(({ draft }) => draft?.study).map(({ file }) => ({ file, why: "a study" }));
  for (const note of skipNotes([...skipped, ...studies], String)) warn(note);
  return inputs.flatMap(({ file, draft, error }) => {
    if (!draft) throw error;
    return draft.study ? [] : { file, draft };
  });
}

export const compare = defineCommand({
  ...COMPARE,
  usage: "compare <files..>",
  options: {
    files: { type: "texts", required: true, about: "A scenario; or several, folders and globs", quoted: portablePath },
    ...COMPARE.options,
    trials: { ...COMPARE.options.trials, about: "How many trials to play (1,000,000; 100,000 each of several files)" },
    ...OUTPUT_OPTIONS,
  },
  async run(typed, command) {
    const values = withRuleFilesFound(typed);
    if (isOneFile(values.files))
      return deliverAnswer(
        (draft, _, context) => COMPARE.answer(draft, values, context),
        { ...values, file: values.files[0]! },
        command,
      );
    const encounters = await encountersIn(values.files, values.out);
    await deliver(values, () =>
      withContext(values, command, (context) => answerCompareAll(encounters, values, context)),
    );
  },
});
