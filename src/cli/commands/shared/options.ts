// The options that commands share, in the groups that they take them in.
import { Refusal } from "../../../../sim/refusal.js";
import { PRESETS } from "../../../../sim/scenario/switches.js";
import { FORMATS } from "../../../api/render.js";
import { readShare } from "../../../api/share.js";
import { BOUNDS, FINEST_PRECISION, isPrecision } from "../../../scenario/schema/bounds.js";
import { portablePath } from "../../files/portable.js";
import { anyText, assignment, oneOf, optional, percentage, repeated, required, toggle, wholeNumber } from "./option.js";

function precision(text: string, name: string): number {
  const fraction = percentage(text, name);
  if (isPrecision(fraction)) return fraction;
  throw new Refusal(`${name} must be from ${FINEST_PRECISION * 100}% to 50%, not "${text}".`);
}

export const scenarioFile = { ...required("The scenario, a YAML or JSON file", anyText), quoted: portablePath };

export const exactOption = toggle("Solve for the odds instead of playing trials");

export const shardOption = {
  ...optional("Do one share of the work, such as 2/4, for cocsim merge to join", readShare),
  quoted: false,
} as const;

export const samplingOptions = {
  trials: optional("How many trials to play (1,000,000)", wholeNumber(BOUNDS.trials)),
  precision: { ...optional("Play until every chance is this close, such as 0.1%", precision), excludes: "trials" },
  seed: optional("The same seed gives the same result (1)", wholeNumber(BOUNDS.seed)),
  workers: { ...optional("How many threads to use (all cores)", wholeNumber(BOUNDS.workers)), quoted: false },
} as const;

export const editOptions = {
  rules: optional(`Play by a preset: ${Object.keys(PRESETS).join(", ")}`, oneOf(Object.keys(PRESETS))),
  set: repeated("Change a value, as PATH=VALUE; may be repeated", assignment),
} as const;

export const outputOptions = {
  format: { ...optional(`What to print: ${FORMATS.join(", ")} (text)`, oneOf(FORMATS)), quoted: false },
  out: { ...optional("Also write report.html, result.json and charts to this folder", anyText), quoted: false },
} as const;

/** All that a command which plays a scenario takes. */
export const playOptions = { ...samplingOptions, ...editOptions, ...outputOptions } as const;
