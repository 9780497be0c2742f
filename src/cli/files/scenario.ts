import { dirname, isAbsolute, join } from "node:path";
import { LIMITS } from "../../../sim/limits.js";
import { readScenarioOrStudy } from "../../api/study.js";
import type { Draft } from "../../scenario/load/draft.js";
import { portablePath } from "./portable.js";
import { readBytes } from "./read.js";

/** Reads a scenario file. The sheets that it names under `from` are looked for beside it. */
export function loadDraft(file: string): Draft {
  return readScenarioOrStudy(readBytes(file, LIMITS.scenarioBytes), {
    // Warnings name the file, and are kept in reports.
    file: portablePath(file),
    readFile: (path) => readBytes(isAbsolute(path) ? path : join(dirname(file), path), LIMITS.importBytes),
  });
}
