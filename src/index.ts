// The library: a function for each command. All that is exported here is kept for ever.
import type { AdviceResult as FightResult } from "../analysis/advice/advise.js";
import type { CautionResult } from "../analysis/advice/caution.js";
import type { BalanceResult } from "../analysis/balance/balance.js";
import type { CompareResult } from "../analysis/compare/compare.js";
import type { EncountersResult } from "../analysis/compare/encounters.js";
import type { ManeuversResult } from "../analysis/maneuvers/maneuvers.js";
import type { OddsResult } from "../analysis/odds/odds.js";
import type { PlanResult } from "../analysis/plan/plan.js";
import type { ReplayWithOdds as ReplayResult } from "../analysis/replay/odds.js";
import type { RunResult } from "../analysis/run/run.js";
import type { SweepResult } from "../analysis/sweep/sweep.js";
import type { ThreatsResult } from "../analysis/threats/threats.js";
import type { WhyResult } from "../analysis/why/why.js";
import { Refusal } from "../sim/refusal.js";
import { ADVISE, type AdviseSettings } from "./api/advise.js";
import { BALANCE } from "./api/balance.js";
import { answerCompareAll, COMPARE } from "./api/compare.js";
import { answerImport, type Imported } from "./api/import.js";
import { LIST, type Topic } from "./api/list.js";
import { MANEUVERS } from "./api/maneuvers.js";
import { ODDS } from "./api/odds.js";
import { checkOptions, type Given } from "./api/option.js";
import { IMPORT_OPTIONS, type PLAY_OPTIONS } from "./api/options.js";
import { checkedDuel, quickDraft, type QuickDuel } from "./api/quick-duel.js";
import { PLAN } from "./api/plan.js";
import { REPLAY } from "./api/replay.js";
import { RUN } from "./api/run.js";
import { jsonSchema, STUDY } from "./api/study.js";
import { SWEEP } from "./api/sweep.js";
import { THREATS } from "./api/threats.js";
import { WHY } from "./api/why.js";
import { readCharacters, readPaste, type ImportOptions } from "./import/read.js";
import type { Answer } from "./library/answer.js";
import { lookUp, play, type OptionsOf, type Stoppable } from "./library/play.js";
import { seal, unseal, type Scenario } from "./library/scenario.js";

export type { BatchResult } from "../analysis/batch/result.js";
export type { Estimate, Metric } from "../analysis/metrics/result.js";
export type { Difference } from "../analysis/statistics/difference.js";
export type { Format } from "./api/render.js";
export { batch, merge, type BatchOptions, type MergeOptions } from "./library/batch.js";
export { loadScenario, parseScenario } from "./library/scenario.js";
export { Refusal };
export type { Answer, Imported, ImportOptions, QuickDuel, Scenario };
export type { BalanceResult, CompareResult, ManeuversResult, OddsResult, ReplayResult, RunResult, SweepResult };

/** What every function that plays a scenario takes. Each wins over the scenario's own value. */
export interface PlayOptions extends Given<typeof PLAY_OPTIONS>, Stoppable {}

export interface RunOptions extends OptionsOf<typeof RUN> {}

/** What are the odds? */
export async function run(scenario: Scenario, options: RunOptions = {}): Promise<Answer<RunResult>> {
  const { study } = unseal(scenario);
  if (study) throw new Refusal(`This is a study, which saves a ${study.command}. Give it to runStudy.`);
  return play(RUN, scenario, options);
}

export interface ReplayOptions extends OptionsOf<typeof REPLAY> {}

/** What happened in one trial, roll by roll? */
export function replay(scenario: Scenario, options: ReplayOptions = {}): Promise<Answer<ReplayResult>> {
  return play(REPLAY, scenario, options);
}

export type { PlanResult, ThreatsResult, WhyResult };

/** Why is it deadly? */
export function why(scenario: Scenario, options: OptionsOf<typeof WHY> = {}): Promise<Answer<WhyResult>> {
  return play(WHY, scenario, options);
}

/** What should the party do? */
export function plan(scenario: Scenario, options: OptionsOf<typeof PLAN> = {}): Promise<Answer<PlanResult>> {
  return play(PLAN, scenario, options);
}

/** How many of each foe of the catalogue can this party face? */
export function threats(scenario: Scenario, options: OptionsOf<typeof THREATS> = {}): Promise<Answer<ThreatsResult>> {
  return play(THREATS, scenario, options);
}

export interface OddsOptions extends Omit<Given<typeof ODDS.options>, "skill"> {}

/** One check, or one exchange, exactly. */
export function odds(skill: number, options: OddsOptions = {}): Answer<OddsResult> {
  return lookUp(ODDS, { ...options, skill });
}

export interface CompareOptions extends OptionsOf<typeof COMPARE> {
  readonly vary: NonNullable<CompareWithOptions["vary"]>;
}

/** With rules to try, nothing need be varied. */
export interface CompareWithOptions extends OptionsOf<typeof COMPARE> {}

export type { EncountersResult };

/** What does this rule or change do, against the first value? Several scenarios are given by name, and get a row each. */
export function compare(
  scenario: Scenario,
  options: CompareOptions | CompareWithOptions,
): Promise<Answer<CompareResult>>;
export function compare(
  scenarios: Readonly<Record<string, Scenario>>,
  options: CompareOptions | CompareWithOptions,
): Promise<Answer<EncountersResult>>;
export function compare(
  given: Scenario | Readonly<Record<string, Scenario>>,
  options: CompareWithOptions,
): Promise<Answer<CompareResult | EncountersResult>> {
  const several = Object.entries(given ?? {}) as [string, Scenario][];
  if (several.length === 0) return play(COMPARE, given as Scenario, options);
  const answer: typeof COMPARE.answer = (_, settings, context) =>
    answerCompareAll(
      several.map(([file, scenario]) => ({ file, draft: unseal(scenario) })),
      settings,
      context,
    );
  return play({ ...COMPARE, answer }, several[0]![1], options);
}

/** How do the odds move along one or two numbers? */
export function sweep(scenario: Scenario, options: OptionsOf<typeof SWEEP>): Promise<Answer<SweepResult>> {
  return play(SWEEP, scenario, options);
}

export interface BalanceOptions extends OptionsOf<typeof BALANCE> {}

/** How far can this go before it is too deadly? */
export function balance(scenario: Scenario, options: BalanceOptions): Promise<Answer<BalanceResult>> {
  return play(BALANCE, scenario, options);
}

/** Its `kind` tells advice on a fight from advice on a chase. */
export type AdviceResult = (FightResult & { readonly kind: "combat" }) | (CautionResult & { readonly kind: "chase" });

export interface AdviseOptions extends OptionsOf<typeof ADVISE>, Pick<AdviseSettings, "extras"> {}

/** Dodge or fight back, and what to do on one's own turn? */
export function advise(scenario: Scenario, options: AdviseOptions = {}): Promise<Answer<AdviceResult>> {
  // The command has no such flag, since it can tell from the format.
  const extras = { type: "flag", about: "Work out the slow parts too" } as const;
  const all = { ...ADVISE.options, extras };
  return play<typeof all, AdviceResult>({ ...ADVISE, options: all }, scenario, options);
}

/** The melee that `advise` sets up from flags, as a scenario. */
export function quickDuel(duel: QuickDuel): Scenario {
  const own = checkedDuel(duel, ["against"]);
  if (!duel.against && duel.against !== 0) throw new Refusal('Give a foe, such as against: "ghoul".');
  return seal(quickDraft({ ...own, against: duel.against }));
}

export interface ManeuversOptions extends Given<typeof MANEUVERS.options> {}

/** A maneuver's exact odds, by the difference in Build. */
export function maneuvers(options: ManeuversOptions = {}): Answer<ManeuversResult> {
  return lookUp(MANEUVERS, options);
}

/** Each has a key of its own to tell it by: `variants`, `cells`, `points` and `best`. */
export type StudyResult = CompareResult | SweepResult | BalanceResult | AdviceResult;

export interface StudyOptions extends OptionsOf<typeof STUDY> {}

/** Runs the command that a file of `kind: study` saved. */
export function runStudy(study: Scenario, options: StudyOptions = {}): Promise<Answer<StudyResult>> {
  return play(STUDY, study, options);
}

/** The characters in a sheet, stat block or CSV party, given as text or as a file's bytes. */
export function importCharacters(source: string | Uint8Array, options: ImportOptions = {}): Imported {
  const checked = checkOptions(IMPORT_OPTIONS, options);
  if (typeof source === "string") return answerImport(readPaste(source, checked), "the paste");
  if (!(source instanceof Uint8Array)) throw new Refusal("importCharacters takes text, or a file's bytes.");
  return answerImport(readCharacters(source, "the file", checked), "the file");
}

/** A catalogue, or the rule switches; or one entry of a catalogue in full. */
export function list(topic: Topic, name?: string): Answer<object> {
  return lookUp(LIST, { topic, name });
}

/** The JSON Schema of scenario files. */
export function schema(): object {
  return jsonSchema();
}
