import type { CombatGame } from "../../sim/combat/combat-game.js";
import type { Fight } from "../../sim/combat/fight.js";
import type { CombatScenario } from "../../sim/scenario/combat.js";
import type { Scenario } from "../../sim/scenario/scenario.js";
import type { Estimate, Figures } from "../metrics/result.js";
import { inspect } from "../policy/inspect.js";
import type { Executor } from "../sampling/executor.js";
import { inLanes } from "../sampling/lanes.js";
import type { TurnOrderCounts, TurnOrderJob } from "../sampling/order-counts.js";
import { split } from "../sampling/sampling.js";
import { exactly, wilson } from "../statistics/intervals.js";
import type { Range } from "../trials/play.js";

/** Who acts when. */
export interface TurnOrder {
  /** From the first to act; where dice or lots have a say, by average place. */
  readonly names: readonly string[];
  /** Those whose place was not the same in every fight. */
  readonly varying: readonly string[];
}

/** One who acted after an opponent, and now acts before. */
export interface Pass {
  readonly who: string;
  readonly passes: string;
  readonly chance: Estimate;
}

/** Why one initiative rule plays otherwise than the first. Only the order of opponents counts. */
export interface TurnOrderChange extends Pick<Figures, "method" | "trials"> {
  /** The chance that two opponents have the same DEX. */
  readonly dexTie: Estimate;
  /** The chance that the two rules put two opponents in a different order. */
  readonly reordered: Estimate;
  /** The same, among the fights with a tie. Null where there is none. */
  readonly reorderedIfTied: Estimate | null;
  /** By side, the chance that it moves ahead of more opponents than it falls behind. */
  readonly gains: Readonly<Record<string, Estimate>>;
  /** Under the first variant, and under this one. */
  readonly before: TurnOrder;
  readonly after: TurnOrder;
  /** The likeliest first, up to `MOST_PASSES`. */
  readonly passes: readonly Pass[];
}

const MOST_PASSES = 100;
/** Enough to show which allies draw lots for their places. */
const TRIALS_FOR_LOTS = 64;

/** These figures only explain a difference, so a third of a point is close enough. */
const MOST_TRIALS = 100_000;

function castOf({ sides }: CombatScenario): string {
  return JSON.stringify(sides.map(({ name, members }) => [name, members.map((member) => member.name)]));
}

function rollsNumbers({ characters }: Fight): boolean {
  return characters.some(({ sheet }) => sheet.rolled.length > 0);
}

/** Whether a die can change the order of opponents. A lot between allies cannot. */
function isDiced({ turnOrder: { isRolled, keys }, turnTakers }: Fight): boolean {
  return (
    isRolled ||
    turnTakers.some((one, at) => turnTakers.some((other, place) => keys[at] === keys[place] && one.side !== other.side))
  );
}

/** Undefined unless these are fights between the same cast under two initiative rules. */
export async function orderChange(
  base: Scenario,
  variant: Scenario,
  { seed, trials }: { readonly seed: number; readonly trials: number },
  executor: Executor,
): Promise<TurnOrderChange | undefined> {
  if (base.kind !== "combat" || variant.kind !== "combat") return undefined;
  if (base.rules.initiative === variant.rules.initiative || castOf(base) !== castOf(variant)) return undefined;
  // Where no die has a say between opponents in either order, any one trial tells all.
  const [before, after] = [(inspect(base) as CombatGame).scene, (inspect(variant) as CombatGame).scene];
  const exact = !isDiced(before) && !isDiced(after);
  const played = exact ? TRIALS_FOR_LOTS : Math.min(trials, MOST_TRIALS);
  const parts = await countAll({ base, variant, seed }, played, executor);
  const total = (read: (counts: TurnOrderCounts) => number): number => parts.reduce((sum, part) => sum + read(part), 0);
  const share = (read: (counts: TurnOrderCounts) => number, among = played): Estimate =>
    exact ? exactly(total(read) / among) : wilson(total(read), among);
  const ties = total(({ tied }) => tied);
  const names = after.characters.map(({ name }) => name);
  const orderUnder = (rule: 0 | 1): TurnOrder => {
    const sums = names.map((_, at) => total(({ places }) => places[rule][at]!));
    const order = [...names.keys()].toSorted((one, other) => sums[one]! - sums[other]!);
    const varies = (at: number): boolean => total(({ squares }) => squares[rule][at]!) * played !== sums[at]! ** 2;
    return { names: order.map((at) => names[at]!), varying: order.filter(varies).map((at) => names[at]!) };
  };
  const passes = [...parts[0]!.passes.keys()]
    .filter((at) => total((counts) => counts.passes[at]!) > 0)
    .map((at) => ({
      who: names[Math.floor(at / names.length)]!,
      passes: names[at % names.length]!,
      chance: share((counts) => counts.passes[at]!),
    }))
    .toSorted((one, other) => other.chance.value - one.chance.value);
  return {
    method: exact ? "exact" : "sampled",
    trials: exact ? 0 : played,
    dexTie: rollsNumbers(after) ? wilson(ties, played) : exactly(ties / played),
    reordered: share(({ reordered }) => reordered),
    reorderedIfTied: ties > 0 ? share(({ tiedAndReordered }) => tiedAndReordered, ties) : null,
    gains: Object.fromEntries(base.sides.map(({ name }, side) => [name, share(({ gains }) => gains[side]!)])),
    before: orderUnder(0),
    after: orderUnder(1),
    passes: passes.slice(0, MOST_PASSES),
  };
}

function countAll(job: TurnOrderJob, trials: number, executor: Executor): Promise<TurnOrderCounts[]> {
  const cast = job.base.sides.reduce((sum, { members }) => sum + members.length, 0);
  const effort = 5 * cast + cast ** 2 / 10;
  const effortOf = ({ first, last }: Range): number => (last - first + 1) * effort;
  executor.expect(trials * effort);
  return inLanes([...split({ first: 1, last: trials }, effort)], executor, (range) =>
    executor.run({ name: "order", job, range }, effortOf(range)),
  );
}
