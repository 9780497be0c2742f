import { fixed } from "../../sim/dice/dice.js";
import type { Combatant } from "../../sim/scenario/combatant.js";
import type { SanityScenario } from "../../sim/scenario/sanity.js";
import type { Metrics } from "../metrics/result.js";
import type { Executor } from "../sampling/executor.js";
import { measure } from "../sampling/measure.js";
import type { Sampling } from "../sampling/sampling.js";

const POWS = [30, 40, 50, 60, 70, 80, 90];
const INTS = [40, 50, 60, 70, 80, 90];
/** Enough for a chart. Together these keep the thirteen runs to about a second. */
const MOST_TRIALS = 20_000;
const LEAST_TRIALS = 1_000;
const EVENTS_A_RUN = 1_000_000;

export interface Variant {
  readonly value: number;
  /** Those of the one investigator. */
  readonly metrics: Metrics;
}

/** One investigator's timeline played again with other characteristics. Always sampled, whatever the main run was. */
export interface Temperaments {
  readonly name: string;
  readonly method: "sampled";
  /** For each variant. */
  readonly trials: number;
  /** Starting SAN follows POW here, even where the scenario states it. */
  readonly pow: readonly Variant[];
  readonly int: readonly Variant[];
}

/** The timeline without those who have no bearing on one investigator. */
function narrowedTo(name: string, scenario: SanityScenario): SanityScenario {
  const analysts = scenario.happenings.flatMap((one) => (one.type === "psychoanalysis" ? one.by : []));
  const kept = new Set([name, ...analysts]);
  const happenings = scenario.happenings.map((one) => ({ ...one, who: one.who.filter((who) => kept.has(who)) }));
  return {
    ...scenario,
    investigators: scenario.investigators.filter((one) => kept.has(one.name)),
    happenings,
    events: scenario.events.filter(({ happening }) => happenings[happening]!.who.length > 0),
  };
}

/** Undefined for one whom nothing befalls. */
export async function varyTemperament(
  name: string,
  whole: SanityScenario,
  { seed, trials: asked }: Sampling,
  executor: Executor,
): Promise<Temperaments | undefined> {
  const scenario = narrowedTo(name, whole);
  if (scenario.events.length === 0) return undefined;
  const afforded = Math.round(EVENTS_A_RUN / scenario.events.length / LEAST_TRIALS) * LEAST_TRIALS;
  const trials = Math.min(asked, MOST_TRIALS, Math.max(LEAST_TRIALS, afforded));
  const variant = async (value: number, change: Partial<Combatant>): Promise<Variant> => {
    const investigators = scenario.investigators.map((one) => (one.name === name ? { ...one, ...change } : one));
    const { metrics } = await measure({ ...scenario, investigators }, { seed, trials }, executor);
    const own = Object.entries(metrics).filter(([metric]) => metric.slice(metric.indexOf(".") + 1) === name);
    return { value, metrics: Object.fromEntries(own) };
  };
  const [pow, int]: [Variant[], Variant[]] = [[], []];
  for (const value of POWS) pow.push(await variant(value, { pow: fixed(value), san: undefined }));
  for (const value of INTS) int.push(await variant(value, { int: fixed(value) }));
  return { name, method: "sampled", trials, pow, int };
}
