import { existsSync } from "node:fs";
import { join } from "node:path";
import { readBaseline, type Earlier } from "../../../analysis/batch/baseline.js";
import { Refusal } from "../../../sim/refusal.js";
import { readText } from "../files/read.js";

const MOST_BYTES = 200_000_000;

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal(
      "it is not JSON, or is cut short. Give the results.json of a batch, or the result.json of a run.",
    );
  }
}

/** Reads a result, or the one in an output folder. */
export function loadBaseline(typed: string): Earlier[] {
  const file = ["results.json", "result.json"].map((name) => join(typed, name)).find(existsSync) ?? typed;
  const text = readText(file, MOST_BYTES);
  try {
    return readBaseline(parsed(text));
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`Cannot use ${file} as a baseline: ${error.message}`) : error;
  }
}
