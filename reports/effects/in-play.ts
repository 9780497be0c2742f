import type { Metrics } from "../../analysis/metrics/result.js";
import { FOES } from "../../sim/catalog/foes.js";
import type { Combatant } from "../../sim/scenario/combatant.js";
import type { Rule } from "../../sim/scenario/effects.js";
import type { Scenario } from "../../sim/scenario/scenario.js";
import type { Scene } from "../../sim/scenario/story.js";
import { mean, percent } from "../figures.js";
import { groupsOf } from "../groups.js";
import type { Section } from "../report.js";
import { counted, listed, present, SEE_ALL } from "../words.js";

/** A scenario, and what was measured of it where that is to hand. */
export interface Played {
  readonly scenario: Scenario;
  readonly metrics?: Metrics;
}

interface InPlay {
  readonly rule: Rule;
  readonly whose: string;
  /** It came with a sheet or a foe of the catalogue, and was nobody's choice. */
  readonly isInborn?: boolean;
}

const MOST_TERMINAL_LINES = 8;
const TRIALS = { combat: "fight", chase: "chase", sanity: "timeline", story: "story" };

function castOf(stage: Scenario | Scene): readonly Combatant[] {
  if (stage.kind === "combat") return stage.sides.flatMap(({ members }) => members);
  if (stage.kind === "chase") return [...stage.quarry, ...stage.pursuers];
  if (stage.kind === "story") return [...stage.party, ...stage.scenes.flatMap(castOf)];
  return "investigators" in stage ? stage.investigators : [];
}

function isInborn({ creature }: Combatant, rule: Rule): boolean {
  const { powers = [] } = FOES.find(({ name }) => name === creature)?.entry ?? {};
  return powers.some((one) => (typeof one === "string" ? one : (one.name ?? ("use" in one && one.use))) === rule.name);
}

function inPlay(scenario: Scenario): InPlay[] {
  const scenes = scenario.kind === "story" ? scenario.scenes : [];
  const everyone = new Map(castOf(scenario).map((one) => [JSON.stringify([one.name, one.powers]), one]));
  const all = [
    ...(scenario.houseRules ?? []).map((rule) => ({ rule, whose: "house rule" })),
    ...groupsOf([...everyone.values()]).flatMap(({ name, members: [one] }) =>
      (one.powers ?? []).map((rule) => ({ rule, whose: name, isInborn: rule.borrowed ?? isInborn(one, rule) })),
    ),
    ...(scenario.sceneRules ?? []).map((rule) => ({ rule, whose: "scene rule" })),
    ...scenes.flatMap(({ sceneRules = [] }, at) => sceneRules.map((rule) => ({ rule, whose: `scene ${at + 1}` }))),
  ];
  return all.filter(({ rule }) => triggersOf(rule).length > 0);
}

function triggersOf({ effects, conditions }: Rule): string[] {
  return [...new Set([...effects, ...conditions.flatMap((one) => one.effects)].map(({ on }) => on))];
}

/** Entries of one name are counted together. */
function byName(scenario: Scenario): Map<string, InPlay[]> {
  const named = new Map<string, InPlay[]>();
  for (const one of inPlay(scenario)) named.set(one.rule.name, [...(named.get(one.rule.name) ?? []), one]);
  return named;
}

function firingWords(name: string, { scenario, metrics }: Played): string | undefined {
  const [fired, decides] = [metrics?.[`fired.${name}`], metrics?.[`wonBy.${name}`]];
  if (fired?.value === 0) return "It never fired.";
  if (decides && scenario.kind === "combat") return `It decides ${percent(decides)} of fights.`;
  return fired && `It fires ${mean(fired)} times a ${TRIALS[scenario.kind]}.`;
}

function lineOf(name: string, alike: readonly InPlay[], played: Played): string {
  const owners = new Map<string, Set<string>>();
  for (const { rule, whose } of alike) {
    const about = (rule.about ?? `On ${listed(triggersOf(rule))}`).replace(/(?<![.!?])$/, ".");
    owners.set(about, new Set(owners.get(about)).add(whose));
  }
  const parts = [...owners].map(([about, whose]) => `(${[...whose].join(", ")}): ${about}`);
  return present([name, ...parts, firingWords(name, played)]).join(" ");
}

/** The house rules, powers and scene rules of any of these, each as the first that has it played it. */
export function effectsSection(plays: readonly Played[]): Section | undefined {
  const lines = new Map<string, string>();
  for (const played of plays)
    for (const [name, alike] of byName(played.scenario))
      if (!lines.has(name)) lines.set(name, lineOf(name, alike, played));
  const list = [...lines.values()];
  const unshown = list.length - MOST_TERMINAL_LINES;
  const few = [...list.slice(0, MOST_TERMINAL_LINES), `${counted(unshown, "more effect")}: ${SEE_ALL}`];
  if (list.length === 0) return undefined;
  return { heading: "Effects in play", blocks: [{ list, ...(unshown > 1 && { brief: [{ list: few }] }) }] };
}

/** For each entry that someone chose and that never fired. */
export function idleWarnings(scenario: Scenario, metrics: Metrics, trials: number): string[] {
  return [...byName(scenario)].flatMap(([name, alike]) => {
    if (metrics[`fired.${name}`]?.value !== 0 || alike.every((one) => one.isInborn)) return [];
    const { rule } = alike[0]!;
    const awaitsOrder = rule.effects.length > 0 && rule.effects.every(({ on }) => on === "action");
    const fix = awaitsOrder ? `An action needs an order, such as { do: ${name} }.` : 'Check its "on" and its "if".';
    return `"${name}" ${trials > 0 ? `never fired in ${counted(trials, "trial")}` : "can never fire here"}. ${fix}`;
  });
}
