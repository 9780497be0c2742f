import { Refusal } from "../../sim/refusal.js";
import type { Scenario } from "../../sim/scenario/scenario.js";
import { gradeOf, type Grade } from "../metrics/grade.js";
import type { Estimate, Figures, ResultHeading } from "../metrics/result.js";
import type { Executor } from "../sampling/executor.js";
import { sampledFigures } from "../sampling/figures.js";
import { partyOf } from "../sampling/headline.js";
import { headingOf, measure } from "../sampling/measure.js";
import { effortOfTrial, inParts, scoresheetOf, type Sampling } from "../sampling/sampling.js";
import { wilson } from "../statistics/intervals.js";
import type { Death, EarlyEvent, When } from "../trials/causes.js";
import { addSparse, type Tally } from "../trials/tally.js";

/** One way in which one combatant dies, and its chance. */
export interface Cause extends Omit<Death, keyof When>, Estimate {}

/** In a story, all three are among the trials that come to its scene with everyone alive. */
export interface TurningPoint extends EarlyEvent {
  readonly chance: Estimate;
  /** The chance of a death in the party, in the trials where it happened and in the rest. */
  readonly deathIf: Estimate;
  readonly deathIfNot: Estimate;
}

export interface WhyResult extends ResultHeading, Omit<Figures, "distributions"> {
  readonly party: readonly string[];
  /** The chance that one of them dies. */
  readonly anyDead: Estimate;
  /** Of a fight. */
  readonly grade?: Grade;
  /** Everyone's, the likeliest first. Those of one `who` add up to its `dead` metric. */
  readonly deaths: readonly Cause[];
  /** When the party's fatal blows are struck, in order, as deaths a trial. */
  readonly rounds: readonly (When & { readonly deaths: number })[];
  /** The early events that tell most about whether one of the party will die. */
  readonly turningPoints: readonly TurningPoint[];
}

/** Events are built and heard, and no short cut is taken. */
const COST_OF_LISTENING = 3;
const MOST_TURNING_POINTS = 8;

/** Counts of things that are alike as JSON. */
class Counts<Counted> {
  private readonly byKey = new Map<string, number>();

  add(counted: Counted, count: number): void {
    const key = JSON.stringify(counted);
    this.byKey.set(key, (this.byKey.get(key) ?? 0) + count);
  }

  of(counted: Counted): number {
    return this.byKey.get(JSON.stringify(counted))!;
  }

  /** By key, so that ties fall the same way whichever thread finished first. */
  get entries(): [Counted, number][] {
    return [...this.byKey.keys()].toSorted().map((key) => [JSON.parse(key) as Counted, this.byKey.get(key)!]);
  }
}

/** Ranked by the variance of the outcome that knowing each explains, so that a rare one must change much to count. */
function turningPointsOf(early: Counts<EarlyEvent>, fatal: Counts<EarlyEvent>): TurningPoint[] {
  const weighed = early.entries.flatMap(([event, happened]) => {
    const begins = { scene: event.scene, who: "", what: "begins" } as const;
    const [played, both] = [early.of(begins), fatal.of(event)];
    if (happened === played) return [];
    const [deathIf, deathIfNot] = [wilson(both, happened), wilson(fatal.of(begins) - both, played - happened)];
    if (deathIf.low <= deathIfNot.high && deathIf.high >= deathIfNot.low) return [];
    const weight = happened * (1 - happened / played) * (deathIf.value - deathIfNot.value) ** 2;
    return { weight, point: { ...event, chance: wilson(happened, played), deathIf, deathIfNot } };
  });
  const ranked = weighed.toSorted((one, other) => other.weight - one.weight);
  return ranked.slice(0, MOST_TURNING_POINTS).map(({ point }) => point);
}

/** Why is it deadly? The trials are those of a run with the same sampling. */
export async function findCauses(scenario: Scenario, sampling: Sampling, executor: Executor): Promise<WhyResult> {
  const scoresheet = scoresheetOf(scenario);
  if (!scoresheet.measures.some(({ name }) => name.startsWith("dead.")))
    throw new Refusal('Nobody dies in a timeline of shocks. "cocsim run" says which events bring insanity.');
  const { seed, precision } = sampling;
  const { trials } = precision === undefined ? sampling : await measure(scenario, sampling, executor);
  const party = partyOf(scenario).map(({ name }) => name);
  const [causes, times] = [new Counts<Omit<Death, keyof When>>(), new Counts<When>()];
  const [early, earlyAndFatal] = [new Counts<EarlyEvent>(), new Counts<EarlyEvent>()];
  let tally: Tally | undefined;
  let fatal = 0;
  const effortEach = COST_OF_LISTENING * effortOfTrial({ scenarios: [scenario], seed });
  await inParts({ first: 1, last: trials }, effortEach, executor, async (range, effort) => {
    const heard = await executor.run({ name: "causes", inquest: { scenario, seed, party }, range }, effort);
    tally = addSparse(tally, heard.tally);
    fatal += heard.fatal;
    for (const [{ scene, round, ...cause }, count] of heard.deaths) {
      causes.add(cause, count);
      if (party.includes(cause.who) && cause.how !== "beforehand") times.add({ scene, round }, count);
    }
    for (const [event, outcomes] of heard.early) {
      early.add(event, outcomes.happened);
      earlyAndFatal.add(event, outcomes.fatal);
    }
  });
  const { method, metrics } = sampledFigures(scoresheet, tally!.counts[0]!, trials);
  return {
    ...headingOf(scenario, seed),
    method,
    trials,
    party,
    anyDead: wilson(fatal, trials),
    ...(scenario.kind === "combat" && { grade: gradeOf(fatal / trials) }),
    deaths: causes.entries
      .map(([cause, count]) => ({ ...cause, ...wilson(count, trials) }))
      .toSorted((one, other) => other.value - one.value),
    rounds: times.entries
      .map(([when, count]) => ({ ...when, deaths: count / trials }))
      .toSorted((one, other) => one.scene - other.scene || (one.round ?? -1) - (other.round ?? -1)),
    turningPoints: turningPointsOf(early, earlyAndFatal),
    metrics,
  };
}
