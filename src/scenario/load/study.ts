import * as z from "zod";
import { LIMITS } from "../../../sim/limits.js";
import { Refusal } from "../../../sim/refusal.js";
import { decodeText } from "../../text/decode.js";
import { entriesOf } from "../../text/keys.js";
import { fileOf } from "../kinds/kind.js";
import { FINEST_PRECISION, isPrecision } from "../schema/bounds.js";
import { GOALS } from "../schema/goals.js";
import { check, list } from "../schema/shapes.js";
import { choice, expected, flag, text, whole } from "../schema/values.js";
import type { Place } from "../source/place.js";
import type { Source } from "../source/source.js";
import { yamlSource } from "../source/yaml-source.js";
import type { Draft, Edit, Origin } from "./draft.js";

/** The options that each command has of its own. */
const OWN_OPTIONS = {
  compare: ["vary", "metric"],
  sweep: ["vary", "metric"],
  advise: ["for", "goal", "rounds"],
  balance: ["vary", "target"],
} as const;

const COMMANDS = Object.keys(OWN_OPTIONS) as (keyof typeof OWN_OPTIONS)[];

/** Values end up in labels and JSON, where a Map would show as nothing. */
function plainOf(value: unknown): unknown {
  const pairs = entriesOf(value)?.map(([key, item]) => [key, plainOf(item)] as const);
  return pairs ? Object.fromEntries(pairs) : Array.isArray(value) ? value.map(plainOf) : value;
}

/** A map of paths to values; or `PATH=VALUE` as on the command line, alone or in a list. */
function editsIn(written: unknown): Edit[] | undefined {
  const pairs = entriesOf(written) ?? [written].flat().map((item) => /^([^=]+)=(.+)$/s.exec(String(item))?.slice(1));
  const edits = pairs.flatMap((pair) => (pair ? [{ path: String(pair[0]).trim(), value: plainOf(pair[1]) }] : []));
  return edits.length === pairs.length ? edits : undefined;
}

const edits = z
  .unknown()
  .refine((written) => editsIn(written) !== undefined, {
    error: expected('paths and values, such as "Ghoul.count: 3"'),
  })
  .transform((written) => editsIn(written) ?? []);

const precision = text()
  .transform((typed) => Number(`${/^([\d.]+) ?%$/.exec(typed)?.[1]}e-2`))
  .refine(isPrecision, `expected a percentage with its sign, from ${FINEST_PRECISION * 100}% to 50%.`);

export const { schema: studySchema } = fileOf(
  "study",
  {
    vary: edits.describe("The values for each path, as a list or a range such as 1..6"),
    metric: list(text(), 100, "metrics").describe("The metrics to lead with"),
    target: text(1_000).describe("What balance aims at, such as: anyDead.party <= 10%"),
    for: text().describe("Whom advise advises (the only investigator)"),
    goal: choice(GOALS, "a goal").describe("What matters to advise (win)"),
    rounds: whole(1, LIMITS.rounds).describe("How many rounds advise is to hold out"),
    set: edits.describe("Values to change in the scenario, by path"),
    exact: flag.describe("Solve for the odds instead of playing trials"),
    precision: precision.describe("Instead of trials: play until every chance is this close, such as 0.1%"),
  },
  {
    command: choice(COMMANDS, "a command that a study can save").describe("The command to run"),
    scenario: text(2_000).describe("The scenario's file, relative to this one"),
  },
);

/** A saved command and its options. */
export type Study = z.output<typeof studySchema>;

function checkOptions(study: Study, root: Place): void {
  const own: readonly string[] = OWN_OPTIONS[study.command];
  for (const option of new Set(Object.values(OWN_OPTIONS).flat()))
    if (study[option] !== undefined && !own.includes(option))
      root.at(option).refuse(`${study.command} has no such option. It takes: ${own.join(", ")}.`, "key");
  if (own.includes("vary") && !study.vary?.length)
    root.refuse('say what to vary, as in "vary: { Ghoul.count: 1..6 }".');
  if (own.includes("target") && !study.target) root.refuse('say what to aim at, as in "target: anyDead.party <= 10%".');
  if (study.precision && study.trials) root.at("precision").refuse("give either trials or precision, not both.");
}

function beside(file: string, path: string): string {
  return /^([/\\]|[a-z]:)/i.test(path) ? path : file.replace(/[^/\\]*$/, "") + path;
}

/** The scenario's own `from` paths are relative to it, and not to the study. */
function scenarioOf({ scenario }: Study, { file, readFile }: Origin): [Source, Origin] {
  if (!readFile) throw new Refusal("other files cannot be read from here. Ask the question of the scenario itself.");
  const bytes = readFile(scenario);
  if (bytes.length > LIMITS.scenarioBytes) throw new Refusal("this file is past the limit of 1 MB for a scenario.");
  // Warnings name the file and are kept in reports, which hold no absolute path.
  const name = beside(file, scenario).replace(/^([/\\]|[a-z]:).*[/\\]/i, "");
  return [yamlSource(decodeText(bytes), name), { file: name, readFile: (path) => readFile(beside(scenario, path)) }];
}

/** The scenario that a study names, with the study's title, rules and `set` laid over it. */
export function studyDraft(
  source: Source,
  origin: Origin,
  root: Place,
  readScenario: (source: Source, origin: Origin) => Draft,
): Draft {
  const study = check(studySchema, source.data, root);
  if (study) checkOptions(study, root);
  root.findings.settle();
  const named = study && root.at("scenario").attempt(() => scenarioOf(study, origin));
  if (!named) throw root.findings.refusal();
  const scenario = readScenario(...named);
  const heading = (["rules", "maxRounds"] as const).flatMap((path) =>
    study[path] ? { path, value: study[path] } : [],
  );
  return {
    study,
    seed: study.seed ?? scenario.seed,
    trials: study.trials ?? scenario.trials,
    expect: (study.expect ?? []).map((line, at) => ({ text: line, where: source.where(["expect", at]) })),
    resolve(more = []) {
      const loaded = scenario.resolve([...heading, ...(study.set ?? []), ...more]);
      return { ...loaded, scenario: { ...loaded.scenario, title: study.title ?? loaded.scenario.title } };
    },
  };
}
