// One run, spread over machines by ranges of its trials. Each shard and the merge go through `run` itself, so whatever a
// kind of scenario does beside its main tally comes out the same.
import { dirname, resolve } from "node:path";
import type { Executor } from "../../../analysis/sampling/executor.js";
import { sample } from "../../../analysis/sampling/sampling.js";
import type { Range } from "../../../analysis/trials/play.js";
import { addTally, type Tally } from "../../../analysis/trials/tally.js";
import type { Report } from "../../../reports/report.js";
import { LIMITS } from "../../../sim/limits.js";
import { Refusal } from "../../../sim/refusal.js";
import { answerRunAsAsked, type RunSettings } from "../../api/sensitivity.js";
import { samplingOf, type Context } from "../../api/settings.js";
import type { Share } from "../../api/share.js";
import { readDraft } from "../../scenario/load/draft.js";
import { portablePath } from "../files/portable.js";
import { readBytes, readText } from "../files/read.js";
import { checkWritable } from "../files/write.js";
import { digestOf } from "./sealed.js";
import { writeShard, type Shard } from "./shards.js";

type PlainTally = { readonly trials: number } & Record<"counts" | "squares", number[][]>;

/** It carries the scenario and its sheets, so that the merge needs no other file. */
export interface RunPart {
  readonly file: string;
  readonly text: string;
  /** In base 64, by the paths that the scenario gives. */
  readonly sheets: readonly (readonly [string, string])[];
  readonly settings: RunSettings;
  readonly command: string;
  /** By the checksum of the job and the whole range that each is a share of. */
  readonly tallies: Readonly<Record<string, PlainTally>>;
}

function plainTally({ trials, counts, squares }: Tally): PlainTally {
  return { trials, counts: counts.map((sums) => [...sums]), squares: squares.map((sums) => [...sums]) };
}

function typedTally({ trials, counts, squares }: PlainTally): Tally {
  return {
    trials,
    counts: counts.map((sums) => Float64Array.from(sums)),
    squares: squares.map((sums) => Float64Array.from(sums)),
  };
}

function standingIn(context: Context, standIn: Executor["standIn"]): Context {
  const { executor } = context;
  return {
    ...context,
    executor: {
      width: executor.width,
      expect: (effort) => executor.expect(effort),
      run: (task, effort) => executor.run(task, effort),
      standIn,
    },
  };
}

function rangeOf({ index, count }: Share, trials: number): Range {
  return { first: Math.floor(((index - 1) * trials) / count) + 1, last: Math.floor((index * trials) / count) };
}

/** Plays one share of a run's trials, and returns the path of the shard's file. */
export async function shardRun(
  request: RunSettings & { readonly file: string; readonly out?: string },
  share: Share,
  context: Context,
): Promise<string> {
  const { out, trials: asked, precision, exact, seed, rules, set, sensitivity, metric } = request;
  if (out === undefined) throw new Refusal("--shard needs --out, the folder to leave its part in for cocsim merge.");
  if (exact || precision !== undefined)
    throw new Refusal(
      `--shard splits a fixed number of trials. Give --trials instead of ${exact ? "--exact" : "--precision"}.`,
    );
  const [file, text, read] = [
    portablePath(request.file),
    readText(request.file, LIMITS.scenarioBytes),
    new Map<string, Uint8Array>(),
  ];
  const readFile = (path: string): Uint8Array =>
    read.set(path, readBytes(resolve(dirname(request.file), path), LIMITS.importBytes)).get(path)!;
  const draft = readDraft(text, { file, readFile });
  if (draft.study)
    throw new Refusal("--shard splits the trials of a scenario, and this is a study. Shard studies with cocsim batch.");
  const settings = { trials: asked, seed, rules, set, sensitivity, metric };
  const { trials } = samplingOf(draft, settings);
  if (trials < share.count) throw new Refusal(`${share.count} shards need at least as many trials, not ${trials}.`);
  checkWritable(out);
  const tallies = new Map<string, PlainTally>();
  const standIn: Executor["standIn"] = (job, whole) =>
    whole.first === 1 && whole.last === trials
      ? sample(job, rangeOf(share, trials), context.executor).then((tally) => {
          tallies.set(digestOf([job, whole]), plainTally(tally));
          return tally;
        })
      : undefined;
  await answerRunAsAsked(draft, settings, standingIn(context, standIn));
  const sheets = [...read].map(([path, bytes]) => [path, Buffer.from(bytes).toString("base64")] as const);
  const part: RunPart = {
    file,
    text,
    sheets,
    settings,
    command: context.command,
    tallies: Object.fromEntries(tallies),
  };
  return writeShard(out, { command: "run", ...share, input: [text, sheets], options: settings, part });
}

/** The report that the unsharded run gives. What the shards did not all play is played here. */
export function mergeRun(shards: readonly Shard<RunPart>[], context: Context): Promise<Report> {
  const { file, text, sheets, settings, command } = shards[0]!.part;
  const draft = readDraft(text, { file, readFile: (path) => Buffer.from(new Map(sheets).get(path) ?? "", "base64") });
  const standIn: Executor["standIn"] = (job, whole) => {
    const key = digestOf([job, whole]);
    const shares = shards.flatMap(({ part }) => part.tallies[key] ?? []);
    return shares.length === shards.length ? Promise.resolve(shares.map(typedTally).reduce(addTally)) : undefined;
  };
  return answerRunAsAsked(draft, settings, standingIn({ ...context, command }, standIn));
}
