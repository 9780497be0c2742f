// One run, spread over machines by ranges of its trials. Each shard and the merge go through `run` itself, so whatever a
// kind of scenario does beside its main tally comes out the same.
import { dirname, resolve } from "node:path";
import { inspect } from "../../../analysis/policy/inspect.js";
import type { Executor } from "../../../analysis/sampling/executor.js";
import { sample } from "../../../analysis/sampling/sampling.js";
import { isMetric, type Job, type Range } from "../../../analysis/trials/play.js";
import { addSparse, type SparseCounts, type Tally } from "../../../analysis/trials/tally.js";
import type { Report } from "../../../reports/report.js";
import { LIMITS } from "../../../sim/limits.js";
import { Refusal } from "../../../sim/refusal.js";
import type { Reading } from "../../../sim/state/scoresheet.js";
import { answerRunAsAsked, type RunSettings } from "../../api/run.js";
import { samplingOf, type Context } from "../../api/settings.js";
import type { Share } from "../../api/share.js";
import { readScenarioOrStudy } from "../../api/study.js";
import { portablePath } from "../files/portable.js";
import { readBytes, readText } from "../files/read.js";
import { checkWritable } from "../files/write.js";
import { digestOf, release } from "./sealed.js";
import { engineOf, writeShard, type Shard } from "./shards.js";

interface PlainTally {
  readonly trials: number;
  /** Release 0.1.0 wrote every count. */
  readonly counts: readonly (SparseCounts | number[])[];
  readonly squares: readonly number[][];
}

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

function sparse(sums: ArrayLike<number>): SparseCounts {
  const places: number[] = [];
  for (let place = 0; place < sums.length; place++) if (sums[place] !== 0) places.push(place);
  return { size: sums.length, places, counts: places.map((place) => sums[place]!) };
}

function plainTally({ trials, counts, squares }: Tally): PlainTally {
  return { trials, counts: counts.map(sparse), squares: squares.map((sums) => [...sums]) };
}

function addPlain(total: Tally | undefined, { trials, counts, squares }: PlainTally): Tally {
  return addSparse(total, {
    trials,
    counts: counts.map((sums) => (Array.isArray(sums) ? sparse(sums) : sums)),
    squares: squares.map((sums) => Float64Array.from(sums)),
  });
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
  const { out, trials: asked, precision, exact, seed, rules, set = [], sensitivity = false, metric = [] } = request;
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
  const draft = readScenarioOrStudy(text, { file, readFile });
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

/**
 * These counts as this engine lays them out, if they can be those of this job's one scenario. A release that played no
 * effects lacks the readings of their firings, and may lack some that no metric is read from. All those come last.
 */
function fitted(tally: Tally, { scenarios }: Job): Tally | undefined {
  const { size, readings, counted, measures } = inspect(scenarios[0]!).scoresheet;
  const given = tally.counts[0]!;
  const needed = measures.filter((one) => isMetric(one) && !counted.some(({ reading }) => reading === one.reading));
  const endsWhole = given.length === size || readings.some(({ offset }) => offset === given.length);
  if (!endsWhole || needed.some(({ reading }) => reading.offset >= given.length)) return undefined;
  const counts = new Float64Array(size);
  counts.set(given);
  const recorded = (reading: Reading): number =>
    counts.subarray(reading.offset, reading.offset + reading.size).reduce((sum, count) => sum + count);
  return readings.every((reading) => recorded(reading) <= tally.trials) ? { ...tally, counts: [counts] } : undefined;
}

/** The report that the unsharded run gives. What the shards did not all play is played here. */
export async function mergeRun(shards: readonly Shard<RunPart>[], context: Context): Promise<Report> {
  const first = shards[0]!;
  const { file, text, sheets, settings, command, tallies } = first.part;
  const draft = readScenarioOrStudy(text, {
    file,
    readFile: (path) => Buffer.from(new Map(sheets).get(path) ?? "", "base64"),
  });
  const total = (key = ""): Tally | undefined => {
    const shares = shards.flatMap(({ part }) => part.tallies[key] ?? []);
    return shares.length === shards.length ? shares.reduce<Tally | undefined>(addPlain, undefined) : undefined;
  };
  const answer = (known: (job: Job, whole: Range) => Tally | undefined): Promise<Report> =>
    answerRunAsAsked(
      draft,
      settings,
      standingIn({ ...context, command }, (job, whole) => {
        const tally = known(job, whole);
        return tally && Promise.resolve(tally);
      }),
    );
  if (first.release === release()) return answer((job, whole) => total(digestOf([job, whole])));

  // Another release's jobs had other checksums. The run's own tally is still known, as the first to be asked for.
  let asked = 0;
  let kept: Tally | undefined;
  const report = await answer((job) => {
    const tally = asked++ === 0 ? total(Object.keys(tallies)[0]) : undefined;
    return tally && (kept = fitted(tally, job));
  });
  const made = `These shards were made by ${first.release}, and this is ${release()}.`;
  context.warn(
    kept
      ? `${made} The metrics are theirs; all else in the report is this release's.`
      : `${made} Their counts do not fit the scenario as it is read now, so the trials were played again.`,
  );
  return kept ? { ...report, result: { ...report.result, engineVersion: engineOf(first) } } : report;
}
