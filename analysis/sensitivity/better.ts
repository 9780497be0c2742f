import type { Scenario } from "../../sim/scenario/scenario.js";
import { ourSide, partyOf } from "../sampling/headline.js";
import { foesIn } from "./keeper.js";

export type Direction = "higher" | "lower";

const GOOD = /^(win|escaped?|allEscape|allThrough|anyThrough|allSane|survivors|through|sane|san|luck)$/;
const BAD =
  /^(anyDead|moreDead|allDown|down|majorWound|killed|dead|subdued|hpLost|sanLost|temporary|indefinite|permanent|bouts|phobias|manias|checksFailed|caught|overtaken|anyCaught|allCaught|taken|lost|anyLost)$/;

/** Which way the party wants a metric to go. Undefined for one that is neither good nor bad, such as `rounds`. */
export function betterWay(metric: string, scenario: Scenario): Direction | undefined {
  const [measure = "", ...rest] = metric.replace(/^scene\d+\./, "").split(".");
  if (!GOOD.test(measure) && !BAD.test(measure)) return undefined;
  const sides = scenario.kind === "combat" ? scenario.sides.filter((side) => side !== ourSide(scenario)) : [];
  const theirs = ["pursuers", ...[...sides, ...foesIn(scenario)].map(({ name }) => name)];
  const whose = rest.join(".");
  const isTheirs = theirs.includes(whose) && !partyOf(scenario).some(({ name }) => name === whose);
  return GOOD.test(measure) === isTheirs ? "lower" : "higher";
}

export function betterWays(metrics: readonly string[], scenario: Scenario): Record<string, Direction> {
  return Object.fromEntries(metrics.map((name) => [name, betterWay(name, scenario)]).filter(([, way]) => way));
}
