import { LIMITS } from "../../../sim/limits.js";
import { Refusal } from "../../../sim/refusal.js";
import { decodeText } from "../../text/decode.js";
import type { Edit } from "../edit/edit.js";
import type { HeadingFile } from "../schema/heading.js";
import type { Place } from "../source/place.js";
import type { Source } from "../source/source.js";
import { yamlSource } from "../source/yaml-source.js";
import type { Draft, Origin } from "./draft.js";

/** A saved command. Its own options stand beside these fields. */
export interface Study extends HeadingFile {
  readonly command: string;
  /** The scenario's file, relative to the study. */
  readonly scenario: string;
  readonly set?: readonly Edit[];
  readonly vary?: readonly Edit[];
  readonly exact?: boolean;
  readonly precision?: number;
}

/** Checks a study's fields. Which there are is for the commands to say. */
export type StudyReader = (data: unknown, root: Place) => Study | undefined;

const NO_FILES = "other files cannot be read from here. Ask the question of the scenario itself.";

function beside(file: string, path: string): string {
  return /^([/\\]|[a-z]:)/i.test(path) ? path : file.replace(/[^/\\]*$/, "") + path;
}

/** The scenario's own `from` paths are relative to it, and not to the study. */
function scenarioOf({ scenario }: Study, { file, readFile }: Origin): [Source, Origin] {
  if (!readFile) throw new Refusal(NO_FILES);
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
  const study = origin.readStudy?.(source.data, root);
  if (!origin.readStudy) root.refuse(NO_FILES);
  root.findings.settle();
  const named = study && root.at("scenario").attempt(() => scenarioOf(study, origin));
  if (!named) throw root.findings.refusal();
  const scenario = readScenario(...named);
  const heading = (["rules", "maxRounds", "houseRules", "sceneRules"] as const).flatMap((path) =>
    study[path] ? { path, value: study[path] } : [],
  );
  return {
    study,
    seed: study.seed ?? scenario.seed,
    trials: study.trials ?? scenario.trials,
    expect: (study.expect ?? []).map((line, at) => ({ text: line, where: source.where(["expect", at]) })),
    resolve(more = [], against) {
      const loaded = scenario.resolve([...heading, ...(study.set ?? []), ...more], against);
      return { ...loaded, scenario: { ...loaded.scenario, title: study.title ?? loaded.scenario.title } };
    },
  };
}
