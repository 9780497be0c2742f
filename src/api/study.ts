// A study is a file that saves a question with its options.
import * as z from "zod";
import type { Report } from "../../reports/report.js";
import { Refusal } from "../../sim/refusal.js";
import type { Edit } from "../scenario/edit/edit.js";
import { fileOf } from "../scenario/kinds/kind.js";
import { readDraft, type Draft, type Origin } from "../scenario/load/draft.js";
import { scenarioJsonSchema } from "../scenario/load/json-schema.js";
import type { Study } from "../scenario/load/study.js";
import { check, list } from "../scenario/schema/shapes.js";
import { choice, expected, flag, text, whole } from "../scenario/schema/values.js";
import type { Place } from "../scenario/source/place.js";
import { entriesOf } from "../text/keys.js";
import { ADVISE } from "./advise.js";
import { BALANCE } from "./balance.js";
import { COMPARE } from "./compare.js";
import { fractionIn, isWithin, percentSpan, type Option, type Options, type Values } from "./option.js";
import { SOLVE_OPTIONS } from "./options.js";
import type { Question } from "./question.js";
import type { Context, Settings } from "./settings.js";
import { SWEEP } from "./sweep.js";

const SAVED = [COMPARE, SWEEP, ADVISE, BALANCE] as unknown as readonly Question[];

function savedAs(command: string): Question {
  return SAVED.find(({ name }) => name === command)!;
}

function ownOptions({ options }: Question): string[] {
  return Object.keys(options).filter((name) => !(name in SOLVE_OPTIONS));
}

const OWN_OPTIONS = [...new Set(SAVED.flatMap(ownOptions))];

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

function fieldOf(option: Option, name: string): z.ZodType {
  switch (option.type) {
    case "flag":
      return flag;
    case "text":
    case "share":
      return text(1_000);
    case "texts":
      return list(text(), 100, `${name}s`);
    case "whole":
      return whole(...option.bounds);
    case "fraction":
      return text()
        .transform(fractionIn)
        .refine(
          (value) => isWithin(value, option.bounds),
          `expected a percentage with its sign, ${percentSpan(option.bounds)}.`,
        );
    case "choice":
      return choice(option.choices, `a ${name}`);
    case "edits":
    case "axes":
      return edits;
  }
}

/** Commands that share a name for an option share its type, and each says what it does with it. */
function ownField(name: string): z.ZodType {
  const takers = SAVED.filter(({ options }) => name in options);
  const abouts = takers.map((question) => `${question.name}: ${question.options[name]!.about}`);
  return fieldOf(takers[0]!.options[name]!, name).describe(abouts.join("\n"));
}

// A study has `trials`, `seed` and `rules` as any scenario does.
const { schema } = fileOf(
  "study",
  Object.fromEntries([
    ...OWN_OPTIONS.map((name) => [name, ownField(name)] as const),
    ...(["set", "exact", "precision"] as const).map(
      (name) => [name, fieldOf(SOLVE_OPTIONS[name], name).describe(SOLVE_OPTIONS[name].about)] as const,
    ),
  ]),
  {
    command: choice(
      SAVED.map(({ name }) => name),
      "a command that a study can save",
    ).describe("The command to run"),
    scenario: text(2_000).describe("The scenario's file, relative to this one"),
  },
);

/** In the words of a file, where help has those of a command line. */
const WANTED: Readonly<Record<string, string>> = {
  vary: 'say what to vary, as in "vary: { Ghoul.count: 1..6 }".',
  target: 'say what to aim at, as in "target: anyDead.party <= 10%".',
};

function readStudy(data: unknown, root: Place): Study | undefined {
  const study = check(schema, data, root) as (Study & Record<string, unknown>) | undefined;
  if (!study) return undefined;
  const question = savedAs(study.command);
  const own = ownOptions(question);
  for (const name of OWN_OPTIONS)
    if (study[name] !== undefined && !own.includes(name))
      root.at(name).refuse(`${study.command} has no such option. It takes: ${own.join(", ")}.`, "key");
  for (const [name, { required, excludes, about }] of Object.entries(question.options)) {
    const given = [study[name] ?? []].flat().length > 0;
    const isWanted = required || (name === "vary" && !study["with"]);
    if (isWanted && !given) root.refuse(WANTED[name] ?? `${name} is missing. ${about}.`);
    if (excludes && given && study[excludes] !== undefined)
      root.at(name).refuse(`give either ${excludes} or ${name}, not both.`);
  }
  return study;
}

/** Reads YAML or JSON: a scenario, or a study and the scenario that it names. */
export function readScenarioOrStudy(written: string | Uint8Array, origin: Origin): Draft {
  return readDraft(written, { ...origin, readStudy });
}

/** The JSON Schema of scenarios and studies. */
export function jsonSchema(): object {
  return scenarioJsonSchema(schema);
}

/** Runs the command that a study saved. `settings` win over the study's own. */
export function answerStudy(draft: Draft, study: Study, settings: Settings, context: Context): Promise<Report> {
  // The draft already holds the study's rules, edits, seed and trials.
  const { command, rules: _rules, set: _set, seed: _seed, trials: _trials, ...saved } = study;
  const sampled = settings.trials !== undefined || settings.precision !== undefined;
  const { trials, seed, rules, set } = settings;
  const exact = settings.exact || (!sampled && saved.exact);
  const precision = sampled ? settings.precision : saved.precision;
  return savedAs(command).answer(
    draft,
    { ...saved, trials, seed, rules, set, exact, precision } as unknown as Values<Options>,
    context,
  );
}

/** The command runs a study under `run`. The library keeps them apart, as their results differ in type. */
export const STUDY = {
  name: "runStudy",
  options: SOLVE_OPTIONS,
  answer(draft: Draft, settings: Settings, context: Context): Promise<Report> {
    if (!draft.study) throw new Refusal("This is a scenario, and no study. Give it to run.");
    return answerStudy(draft, draft.study, settings, context);
  },
};
