import type { Figures } from "../../analysis/metrics/result.js";
import { PRESETS, SWITCH_NAMES, SWITCHES, type Switch } from "../../sim/scenario/switches.js";
import type { Heading } from "../../sim/scenario/heading.js";
import { kindsIn, type Scenario } from "../../sim/scenario/scenario.js";
import { effectsSection, type Played } from "../effects/in-play.js";
import { methodNote } from "../figures.js";
import type { Provenance, Section } from "../report.js";
import { counted, listed, present } from "../words.js";
import { chaseAssumptions } from "./chase.js";
import { combatAssumptions } from "./combat.js";
import { sanityAssumptions } from "./sanity.js";
import { storyAssumptions } from "./story.js";

type Scene = Switch<unknown>["affects"][number];

export interface Sampling extends Pick<Figures, "method" | "trials"> {
  readonly seed: number;
  /** `trials` is the most that any one figure had. */
  readonly upTo?: boolean;
  /** The parts of an exact report that are not. */
  readonly sampledParts?: string;
}

/** "house", or "house, with initiative: skill". */
export function rulesWords({ preset, rules }: Heading): string {
  const changed = SWITCH_NAMES.filter((name) => rules[name] !== PRESETS[preset][name]);
  return changed.length === 0 ? preset : `${preset}, with ${listed(changed.map((name) => `${name}: ${rules[name]}`))}`;
}

/** The switches that bear on any of these kinds of scene. */
export function rulesSection(heading: Heading, scenes: readonly Scene[]): Section {
  const bearing = SWITCH_NAMES.filter((name) => SWITCHES[name].affects.some((scene) => scenes.includes(scene)));
  const rows = bearing.map((name) => [name, String(heading.rules[name]), SWITCHES[name].about]);
  return {
    heading: `Rules: ${rulesWords(heading)}`,
    blocks: [{ table: { head: ["Switch", "Value", "What it decides"], rows, wordColumns: 3 } }],
    detail: true,
  };
}

/** The warnings, which a terminal has already had on standard error, and how to get these figures again. */
export function provenanceSections(heading: Heading, sampling: Sampling, { command, warnings }: Provenance): Section[] {
  const solved = sampling.sampledParts
    ? `Solved exactly, but for ${sampling.sampledParts}, sampled with seed ${sampling.seed}.`
    : "Solved exactly, with no sampling.";
  const sampled = sampling.upTo
    ? `Sampled from up to ${counted(sampling.trials, "trial")} a figure`
    : methodNote(sampling);
  const method = sampling.method === "exact" ? solved : `${sampled} with seed ${sampling.seed}; intervals are 95%.`;
  return present<Section>([
    warnings.length > 0 && { heading: "Warnings", blocks: [{ list: warnings }], detail: true },
    {
      heading: "How this was made",
      blocks: [{ paragraph: `${method} Rules: ${rulesWords(heading)}.` }, ...(command ? [{ code: command }] : [])],
    },
  ]);
}

function assumptionsOf(scenario: Scenario): Section[] {
  switch (scenario.kind) {
    case "combat":
      return combatAssumptions(scenario, scenario.rules);
    case "chase":
      return chaseAssumptions(scenario, scenario.rules);
    case "sanity":
      return sanityAssumptions(scenario);
    case "story":
      return storyAssumptions(scenario);
  }
}

/** How every report on a scenario ends: the effects, who took part, their tactics, the rules, the warnings and the command. */
export function assumptionSections(
  scenario: Scenario,
  sampling: Sampling,
  provenance: Provenance,
  plays: readonly Played[] = [{ scenario }],
): Section[] {
  return [
    ...present([effectsSection(plays)]),
    ...assumptionsOf(scenario),
    rulesSection(scenario, kindsIn(scenario)),
    ...provenanceSections(scenario, sampling, provenance),
  ];
}
