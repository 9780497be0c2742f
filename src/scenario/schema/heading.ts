import * as z from "zod";
import { LIMITS } from "../../../sim/limits.js";
import {
  PRESETS,
  SWITCH_NAMES,
  SWITCHES,
  type PresetName,
  type Ruleset,
  type Switch,
} from "../../../sim/scenario/switches.js";
import type { Heading } from "../../../sim/scenario/heading.js";
import { ruleList } from "./rule-schema.js";
import { fields, list, shorthand, type Optional } from "./shapes.js";
import { choice, flag, isBlank, text, whole } from "./values.js";

/** `maxRounds` where it is left out. */
export const DEFAULT_ROUNDS = 100;

const LONGEST_DEFAULT = 80;

function switchSchema(name: string, { values, about }: Switch<string | boolean>): z.ZodType {
  return (typeof values[0] === "boolean" ? flag : choice(values.map(String), `a value of ${name}`)).describe(about);
}

const rules = fields({
  preset: choice(Object.keys(PRESETS) as PresetName[], "a preset").describe("What the switches are laid over (house)"),
  ...Object.fromEntries(SWITCH_NAMES.map((name) => [name, switchSchema(name, SWITCHES[name])])),
}) as z.ZodType<Partial<Ruleset> & { readonly preset?: PresetName }>;

/** The fields of every kind of scenario, but for `kind` itself. */
export const HEADING_FIELDS = {
  title: z
    .preprocess((value) => (isBlank(value) ? undefined : value), text(500).optional())
    .describe("What reports call this scenario"),
  rules: shorthand("preset", rules).describe("A preset, or a preset with switches laid over it (house)"),
  houseRules: ruleList.describe("Effects that hold for everyone: ready ones by name, files, or entries in full"),
  sceneRules: ruleList.describe("Effects that belong to the scene, such as a clock"),
  seed: whole(0, Number.MAX_SAFE_INTEGER).describe("The same seed gives the same results (1)"),
  trials: whole(1, LIMITS.trials).describe("How many times to play it (1,000,000)"),
  maxRounds: whole(1, LIMITS.rounds).describe(`A draw after this many rounds (${DEFAULT_ROUNDS})`),
  expect: list(text(1_000), LIMITS.events, "expectations").describe("For batch, such as: anyDead.party <= 35%"),
  $schema: text(2_000).describe("For editors: where this schema is"),
};

export type HeadingFile = Optional<typeof HEADING_FIELDS>;

export function buildHeading(file: HeadingFile, defaultTitle: string): Heading {
  const { preset = "house", ...switches } = file.rules ?? {};
  return { title: file.title ?? shortened(defaultTitle), preset, rules: { ...PRESETS[preset], ...switches } };
}

/** Cuts at a word, since a title made of many sides' names would fill every heading. */
function shortened(title: string): string {
  if (title.length <= LONGEST_DEFAULT) return title;
  return `${title.slice(0, LONGEST_DEFAULT).replace(/(?<=\S) \S*$|\p{Cs}$/u, "")} …`;
}
