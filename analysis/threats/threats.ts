import { LIMITS } from "../../sim/limits.js";
import type { CombatScenario } from "../../sim/scenario/combat.js";
import { gradeOf, GRADES, isGradeSure, type Grade } from "../metrics/grade.js";
import type { Estimate, ResultHeading } from "../metrics/result.js";
import { onBudget } from "../sampling/budget.js";
import type { Executor } from "../sampling/executor.js";
import { estimateOf } from "../sampling/figures.js";
import { deathMetricOf } from "../sampling/headline.js";
import { inLanes } from "../sampling/lanes.js";
import { headingOf } from "../sampling/measure.js";
import { effortOfTrial, sample, scoresheetOf, type Sampling } from "../sampling/sampling.js";
import { addTally } from "../trials/tally.js";

/** The party against so many of one foe. */
export interface ThreatPoint {
  readonly count: number;
  readonly grade: Grade;
  /** The interval of `death` reaches into another grade. */
  readonly tooClose: boolean;
  readonly trials: number;
  /** The chances that one of the party dies, that it wins, and that all of it are down at the end. */
  readonly death: Estimate;
  readonly win: Estimate;
  readonly allDown: Estimate;
}

export interface Threat {
  readonly name: string;
  /** The most of them up to which the fight is no worse than this; 0 where one is too many. */
  readonly safe: number;
  readonly risky: number;
  readonly deadly: number;
  /** The fewest that are lethal; null where no number that was tried is. */
  readonly lethal: number | null;
  /** The fewest that the party beats in under half its fights. It may fall or run, and lose nobody. */
  readonly overwhelming: number | null;
  /** From one of them upwards. */
  readonly points: readonly ThreatPoint[];
}

export interface ThreatsResult extends ResultHeading {
  readonly method: "sampled";
  /** The most for any one point. */
  readonly trials: number;
  /** No more of one foe than this are tried. */
  readonly most: number;
  /** The mildest first. */
  readonly foes: readonly Threat[];
}

export interface Bestiary {
  readonly names: readonly string[];
  /** The party, as the first side, against so many of one of them. */
  readonly fight: (name: string, count: number) => CombatScenario;
}

const MOST_FOES = 20;
/** Once the party is this sure to fall, more foes change nothing. */
const HOPELESS = 0.95;
const FIRST_TRIALS = 1_000;
/** What one foe usually comes to, as a share of the most trials for one point. It only moves the progress bar. */
const USUAL_LOAD = 0.4;

/** Plays four times as many trials, again and again, while the grade is in doubt. */
async function gradeFight(
  scenario: CombatScenario,
  { seed, trials: most }: Sampling,
  executor: Executor,
): Promise<Omit<ThreatPoint, "count">> {
  const job = { scenarios: [scenario], seed };
  const { measures } = scoresheetOf(scenario);
  const tally = await sample(job, { first: 1, last: Math.min(most, FIRST_TRIALS) }, executor);
  const ours = scenario.sides[0]!;
  const chanceOf = (metric: string): Estimate =>
    estimateOf(
      measures.find(({ name }) => name === metric)!,
      tally.counts[0]!,
      tally.trials,
    );
  const dying = deathMetricOf(ours);
  while (tally.trials < most && !isGradeSure(chanceOf(dying)))
    addTally(tally, await sample(job, { first: tally.trials + 1, last: Math.min(most, 4 * tally.trials) }, executor));
  const [death, win, allDown] = [chanceOf(dying), chanceOf(`win.${ours.name}`), chanceOf(`allDown.${ours.name}`)];
  return { grade: gradeOf(death.value), tooClose: !isGradeSure(death), trials: tally.trials, death, win, allDown };
}

function threatOf(name: string, points: readonly ThreatPoint[]): Threat {
  const [safe = 0, risky = 0, deadly = 0] = GRADES.map((_, place) => {
    const worse = points.findIndex(({ grade }) => GRADES.indexOf(grade) > place);
    return worse < 0 ? points.length : worse;
  });
  const overwhelming = points.find(({ win }) => win.value < 0.5)?.count ?? null;
  return { name, safe, risky, deadly, lethal: deadly < points.length ? deadly + 1 : null, overwhelming, points };
}

/** By how many are too many, and then by how deadly those are. */
function mildestFirst(one: Threat, other: Threat): number {
  const tooMany = ({ deadly, overwhelming }: Threat): number => Math.min(deadly + 1, overwhelming ?? Infinity);
  const worst = ({ points }: Threat): number => points.at(-1)!.death.value;
  return tooMany(other) - tooMany(one) || other.risky - one.risky || other.safe - one.safe || worst(one) - worst(other);
}

function isLast(point: ThreatPoint | undefined): boolean {
  return point !== undefined && (point.grade === "lethal" || point.allDown.value >= HOPELESS);
}

/** How many of each foe can the party face? Every number is tried in turn, since more need not be worse for those who run. */
export async function rateThreats(
  { names, fight }: Bestiary,
  sampling: Sampling,
  given: Executor,
): Promise<ThreatsResult> {
  const { seed, trials } = sampling;
  const first = fight(names[0]!, 1);
  const most = Math.min(MOST_FOES, LIMITS.combatants - first.sides[0]!.members.length);
  const typical = effortOfTrial({ scenarios: [fight(names[0]!, Math.min(most, 3))], seed });
  const executor = onBudget(given, names.length * typical * Math.max(USUAL_LOAD * trials, FIRST_TRIALS));
  const foes = await inLanes(names, executor, async (name) => {
    const points: ThreatPoint[] = [];
    for (let count = 1; count <= most && !isLast(points.at(-1)); count++)
      points.push({ count, ...(await gradeFight(fight(name, count), sampling, executor)) });
    return threatOf(name, points);
  });
  return { ...headingOf(first, seed), method: "sampled", trials, most, foes: foes.toSorted(mildestFirst) };
}
