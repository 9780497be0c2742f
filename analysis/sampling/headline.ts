import type { Combat, Side } from "../../sim/scenario/combat.js";
import type { Combatant } from "../../sim/scenario/combatant.js";
import { speaksOfReplacement, type Scenario } from "../../sim/scenario/scenario.js";
import { metricNamed } from "../metrics/metric-named.js";
import type { Metric } from "../metrics/result.js";
import { isMetric } from "../trials/play.js";
import { scoresheetOf } from "./sampling.js";

/** The measures that lead a report on each kind of scenario, the most telling first. */
const HEADLINES: Readonly<Record<string, readonly string[]>> = {
  combat: ["win", "anyDead", "rounds"],
  sanity: ["indefinite", "permanent", "san"],
  chase: ["escape", "rounds"],
  story: ["allThrough", "anyThrough", "anyDead", "lost"],
};

/** Where the lost are replaced, nearly every table loses someone, and what tells is how many. */
const CAMPAIGN_HEADLINE = ["lost", "anyLost"];

/** The reader's side is the one with the investigators, wherever it stands in the file. */
export function ourSide({ sides }: Combat): Side {
  return sides.find(({ members }) => members.some(({ hero }) => hero)) ?? sides[0]!;
}

/** Those whose fate the headline metrics tell. */
export function partyOf(scenario: Scenario): readonly Combatant[] {
  switch (scenario.kind) {
    case "combat":
      return ourSide(scenario).members;
    case "sanity":
      return scenario.investigators;
    case "chase":
      return scenario.quarry;
    case "story":
      return scenario.party;
  }
}

/** Where one is dead already, `anyDead` is certain, and what is at stake is one more. */
export function deathMetricOf({ name, members }: Side): string {
  return `${members.some(({ now }) => now?.status === "dead") ? "moreDead" : "anyDead"}.${name}`;
}

/** The chances of the party's success, and of a death in it. A timeline has neither. */
export function stakesOf(scenario: Scenario): [string, string] | undefined {
  if (scenario.kind === "combat") return [`win.${ourSide(scenario).name}`, deathMetricOf(ourSide(scenario))];
  if (scenario.kind === "chase") return ["allEscape", "anyDead.quarry"];
  return scenario.kind === "story" ? ["allThrough", "anyDead.party"] : undefined;
}

export function metricsOf(scenario: Scenario): Map<string, Metric["kind"]> {
  const metrics = scoresheetOf(scenario).measures.filter(isMetric);
  return new Map(metrics.map(({ name, kind }) => [name, kind]));
}

const MOST_NAMED = 4;

/**
 * The metrics that were asked for, or else this kind's own, for the reader's side. Where they go by name, the first is
 * given for the first few who have it, and the others only for one who is alone.
 */
export function headlineOf(scenario: Scenario, known: readonly string[], asked: readonly string[] = []): string[] {
  if (asked.length > 0) return [...new Set(asked.map((typed) => metricNamed(typed, known)))];
  if (speaksOfReplacement(scenario)) return CAMPAIGN_HEADLINE;
  const found = (HEADLINES[scenario.kind] ?? []).flatMap((measure, place) => {
    if (known.includes(measure)) return measure;
    if (scenario.kind === "combat" && measure === "anyDead") return deathMetricOf(ourSide(scenario));
    const own = known.filter((name) => name.split(".")[0] === measure);
    if (scenario.kind === "combat" && own.length > 1) return `${measure}.${ourSide(scenario).name}`;
    if (scenario.kind === "story" && own.length > 1) return `${measure}.party`;
    return place === 0 || own.length === 1 ? own.slice(0, MOST_NAMED) : [];
  });
  return found.length > 0 ? found : known.slice(0, 1);
}
