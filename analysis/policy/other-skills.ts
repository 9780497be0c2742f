import { mayRetreat, picksWeapon } from "../../sim/combat/features.js";
import { nodesIn } from "../../sim/effects/usage.js";
import { DEX } from "../../sim/state/slots.js";
import type { DecisionGraph } from "./decision-graph.js";
import type { DuelSteps, Outcome } from "./duel-steps.js";
import type { Skills } from "./skill-terms.js";

/** A map is read to a tenth of a point, and stored to ten decimals. */
const NEGLIGIBLE = 1e-14;

/** Whether Fighting and Dodge bear on nothing but the odds of the rolls that are made against them. */
function skillsOnlyRoll({ question, game, self }: DuelSteps): boolean {
  const { rules, characters, effects, grains } = game.scene;
  const { skill } = self.usualGuard.spec;
  const ties = characters.some((one) => one !== self && one.state[DEX] === self.state[DEX]);
  const orders = rules.initiative === "skill" || (rules.initiative === "dex-skill" && ties);
  const named: unknown[] = [skill, "fighting", "dodge"];
  const asks = (node: Record<string, unknown>): boolean =>
    node.type === "skill" || (node.against !== undefined && [node.check, node.with].some((it) => named.includes(it)));
  const sizesUp = characters.some(
    ({ spec }) => mayRetreat(spec) || picksWeapon(spec) || spec.tactics.stance === "keep back",
  );
  if (sizesUp || typeof skill !== "string" || skill === "dodge" || orders || grains !== undefined) return false;
  return !effects.usage.mentions("skill", "defenceSkill") && !nodesIn(question.scenario).some(asks);
}

/** The same duel for many pairs of skills, each in a lane of its own. */
class Lanes {
  readonly worths: Float64Array;
  private now: Float64Array;
  private next: Float64Array;
  /** By state: whether any chance has come to it. */
  private reached: Uint8Array;
  private reachedNext: Uint8Array;

  constructor(
    private readonly graph: DecisionGraph,
    private readonly ratios: Float64Array,
    private readonly width: number,
    /** The lanes from this one on dodge. */
    private readonly dodgers: number,
  ) {
    const { steps } = graph;
    const size = graph.unfold();
    this.worths = new Float64Array(width);
    this.now = new Float64Array(size * width).fill(1, steps.start * width, (steps.start + 1) * width);
    this.next = new Float64Array(size * width);
    this.reached = new Uint8Array(size).fill(1, steps.start, steps.start + 1);
    this.reachedNext = new Uint8Array(size);
  }

  /** False where nothing was left to play. */
  playRound(round: number): boolean {
    const { now, reached, width, dodgers } = this;
    const nodes = this.graph.nodesIn(round);
    let played = false;
    for (let place = nodes.length - 1; place >= 0; place--) {
      const { state, usual, dodging } = nodes[place]!;
      if (reached[state] === 0) continue;
      const from = state * width;
      let lane = 0;
      while (lane < width && now[from + lane]! <= NEGLIGIBLE) lane++;
      if (lane < width) {
        played = true;
        this.spread(usual, from, 0, dodging ? dodgers : width);
        if (dodging) this.spread(dodging, from, dodgers, width);
      }
      reached[state] = 0;
      for (lane = 0; lane < width; lane++) now[from + lane] = 0;
    }
    [this.now, this.next, this.reached, this.reachedNext] = [this.next, now, this.reachedNext, reached];
    return played;
  }

  private spread({ sameRound, nextRound, rewards }: Outcome, from: number, first: number, end: number): void {
    const { width } = this;
    for (let at = 0; at < sameRound.length; at += 3) {
      this.reached[sameRound[at]!] = 1;
      this.add(this.now, sameRound[at]! * width, sameRound[at + 1]!, sameRound[at + 2]! * width, from, first, end);
    }
    for (let at = 0; at < nextRound.length; at += 3) {
      this.reachedNext[nextRound[at]!] = 1;
      this.add(this.next, nextRound[at]! * width, nextRound[at + 1]!, nextRound[at + 2]! * width, from, first, end);
    }
    for (let at = 0; at < rewards.length; at += 2)
      this.add(this.worths, 0, rewards[at + 1]!, rewards[at]! * width, from, first, end);
  }

  private add(
    into: Float64Array,
    to: number,
    by: number,
    term: number,
    from: number,
    first: number,
    end: number,
  ): void {
    const { now, ratios } = this;
    for (let lane = first | 0; lane < (end | 0); lane++)
      into[(to | 0) + lane]! += by * now[(from | 0) + lane]! * ratios[(term | 0) + lane]!;
  }
}

/**
 * For each Fighting on a grid, and each Dodge: the worth of always dodging, less that of always fighting back.
 * Undefined where other skills would change more than the odds of the steps that are worked out.
 */
export function edgesWithOtherSkills(graph: DecisionGraph, grid: readonly number[]): number[][] | undefined {
  const { steps } = graph;
  if (!skillsOnlyRoll(steps)) return undefined;
  const fighters = grid.map((fighting): Skills => ({ fighting, dodge: steps.self.dodge.value }));
  const dodgers = grid.flatMap((fighting) => grid.map((dodge): Skills => ({ fighting, dodge })));
  const ratios = steps.terms?.ratios([...fighters, ...dodgers]);
  if (!ratios) return undefined;
  const lanes = new Lanes(graph, ratios, fighters.length + dodgers.length, fighters.length);
  for (let round = steps.firstRound; round <= steps.lastRound && lanes.playRound(round); round++);
  const { worths } = lanes;
  return grid.map((_, row) => grid.map((_, at) => worths[(row + 1) * grid.length + at]! - worths[row]!));
}
