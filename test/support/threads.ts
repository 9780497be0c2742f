import { expect } from "vitest";
import { toJson } from "../../reports/format/json.js";
import { answerRunAsAsked } from "../../src/api/run.js";
import { loadDraft } from "../../src/cli/files/scenario.js";
import { cocsim } from "./cocsim.js";
import { inline } from "./inline.js";
import { loans } from "./shared-threads.js";

/** What `work` gives, and how many threads it used. Too little work uses none, and would prove nothing of them. */
export async function countingThreads<Result>(work: () => Promise<Result>) {
  const before = loans.count;
  const result = await work();
  return { result, threads: loans.count - before };
}

/** The command prints on two threads what the test's own thread works out, and warns of nothing. */
export async function expectSameOnThreads(file: string, trials: number) {
  const here = await answerRunAsAsked(loadDraft(file), { trials }, { executor: inline, command: "", warn() {} });
  expect(
    await countingThreads(() => cocsim(["run", file, "--trials", trials, "--workers", 2, "--format", "json"])),
  ).toEqual({ result: { status: 0, stdout: toJson(here), stderr: "" }, threads: 2 });
}
