import type { Estimate, Figures } from "../metrics/result.js";
import { reasonIn } from "../policy/best.js";
import type { SolvedDuel } from "../policy/duel.js";
import type { Question } from "../policy/question.js";
import { defending, sideOf, type Choice } from "../policy/recast.js";
import { judged, negated, unpairedDifference, type Difference } from "../statistics/difference.js";
import { exactly } from "../statistics/intervals.js";
import { following, pursued, sharesSteps, type Deed, type Option } from "./deeds.js";
import { EFFORT_OF_A_MOMENT } from "./solving.js";
import { weigh, weighSolved, type Inquiry, type Played } from "./weigh.js";

export type RankedDeed = Deed & {
  /** It is done on the coming turn alone. The others are done on every turn that they can be. */
  readonly once?: true;
  /** Of reaching the goal by it, and that less the chance by the tactics as written. */
  readonly chance: Estimate;
  readonly edge: Difference;
  /** What it gives up beside the best. Its verdict is `higher` where it is clearly worse. */
  readonly cost: Difference;
  readonly win: Estimate;
  readonly dead: Estimate;
};

/** It is `sampled` where any of the deeds is. */
export interface TurnAdvice extends Pick<Figures, "method" | "trials"> {
  /** How every attack was met meanwhile. */
  readonly defence: Choice;
  /** The best first. */
  readonly ranked: readonly RankedDeed[];
}

/** The places of the ways, the best first. */
function rankOf({ scenario, who }: Question, ways: readonly Played[]): number[] {
  const [win, dead] = [`win.${sideOf(scenario, who).name}`, `dead.${who}`];
  const gap = (a: number, b: number, metric: string): number =>
    ways[a]!.metrics[metric]!.value - ways[b]!.metrics[metric]!.value;
  return [...ways.keys()].toSorted(
    (a, b) => ways[b]!.chance.value - ways[a]!.chance.value || gap(b, a, win) || gap(a, b, dead),
  );
}

/** `against` gives one way's chance less another's, which is always the first or the best. */
function adviceFrom(
  question: Question,
  defence: Choice,
  options: readonly Option[],
  ways: readonly Played[],
  against: (own: number, other: number) => Estimate,
): TurnAdvice {
  const { scenario, who } = question;
  const rank = rankOf(question, ways);
  const gap = (own: number, other: number): Estimate => (own === other ? exactly(0) : against(own, other));
  const ranked = rank.map((at) => ({
    ...options[at]!.deed,
    ...(options[at]!.order?.until !== undefined && { once: true as const }),
    chance: ways[at]!.chance,
    edge: judged(gap(at, 0), "chance"),
    cost: judged(negated(gap(at, rank[0]!)), "chance"),
    win: ways[at]!.metrics[`win.${sideOf(scenario, who).name}`]!,
    dead: ways[at]!.metrics[`dead.${who}`]!,
  }));
  const { method, trials } = ways.find((way) => way.method === "sampled") ?? ways[0]!;
  return { method, trials, defence, ranked };
}

/** Solved where it can be, unless sampling is asked for. */
async function playedAlone(inquiry: Inquiry, defence: Choice, option: Option): Promise<Played> {
  const { question, sampling, executor } = inquiry;
  const { scenario, who } = question;
  const way = following(
    defending(option.deed.do === "flee" ? pursued(scenario, who) : scenario, who, defence),
    who,
    option,
  );
  try {
    // Flight is small beside the duel that is solved already, and is solved before a thread could start.
    if (option.deed.do !== "flee") return (await weigh(inquiry, [way]))[0]!.played;
    const flight = { ...question, scenario: way };
    const chances = await executor.run({ name: "habit", question: flight, defence }, EFFORT_OF_A_MOMENT);
    return weighSolved(flight, [chances])[0]!.played;
  } catch (error) {
    reasonIn(error);
    return (await weigh({ ...inquiry, sampling: { ...sampling, exact: false } }, [way]))[0]!.played;
  }
}

/** For a duel that was solved with the orders of all the options that share its steps. */
export async function solvedTurn(inquiry: Inquiry, options: readonly Option[], duel: SolvedDuel): Promise<TurnAdvice> {
  const { question } = inquiry;
  const { defence, chances } = duel.ordered!;
  const shared = options.filter(sharesSteps);
  const [asWritten, ...ordered] = weighSolved(question, [duel.chances[defence], ...chances]).map(
    ({ played }) => played,
  );
  const ways = await Promise.all(
    options.map(async (option) =>
      option.order || option.tactics
        ? (ordered[shared.indexOf(option)] ?? playedAlone(inquiry, defence, option))
        : asWritten!,
    ),
  );
  return adviceFrom(question, defence, options, ways, (own, other) =>
    unpairedDifference(ways[own]!.chance, ways[other]!.chance),
  );
}

/** On the same dice. A paired interval is against the first alone, so those close to the best are played again behind it. */
export async function playedTurn(inquiry: Inquiry, options: readonly Option[], defence: Choice): Promise<TurnAdvice> {
  const { question } = inquiry;
  const { scenario, who } = question;
  const fights = options.map((option) => following(defending(pursued(scenario, who), who, defence), who, option));
  const weighed = await weigh(inquiry, fights);
  const ways = weighed.map(({ played }) => played);
  const best = rankOf(question, ways)[0]!;
  const apart = (own: number, other: number): Estimate => unpairedDifference(ways[own]!.chance, ways[other]!.chance);
  const close = [...ways.keys()].filter((at) => best > 0 && at > 0 && at !== best && apart(at, best).high >= 0);
  const again =
    close.length > 0 && !inquiry.sampling.exact
      ? await weigh(
          inquiry,
          [best, ...close].map((at) => fights[at]!),
        )
      : [];
  return adviceFrom(question, defence, options, ways, (own, other) => {
    if (ways[own]!.metrics === ways[other]!.metrics) return exactly(0);
    if (other === 0) return weighed[own]!.edge;
    if (ways[own]!.metrics === ways[0]!.metrics) return negated(weighed[other]!.edge);
    return (close.includes(own) && again[close.indexOf(own) + 1]?.edge) || apart(own, other);
  });
}
