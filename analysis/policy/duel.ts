import type { Action } from "../../sim/scenario/tactics.js";
import { MOST_PLAYINGS } from "../exact/state-graph.js";
import { DecisionGraph } from "./decision-graph.js";
import { AS_WRITTEN, cellOf, DuelSteps } from "./duel-steps.js";
import { induce, refuseMaddenedDuel, type Induced } from "./induction.js";
import { edgesWithOtherSkills } from "./other-skills.js";
import { playOut } from "./play-out.js";
import {
  afterOpening,
  nextAttackWorths,
  standingsOf,
  underAttack,
  type NextAttack,
  type Standing,
} from "./positions.js";
import { rewardsOf, worthOf, type Question } from "./question.js";
import type { Choice } from "./recast.js";
import { SkillTerms } from "./skill-terms.js";

/** Something to do on one's own turn: in every round, or up to one. */
export interface TrialOrder {
  readonly action: Action;
  readonly until?: number;
}

/** What to work out beside the whole fight. */
export interface Wanted {
  /** The next attack alone, or that and every cell of the card. */
  readonly card?: "next" | "all";
  readonly orders?: readonly TrialOrder[];
  readonly map?: boolean;
  /** Refuse as too large whatever would take more playings than this. */
  readonly playings?: number;
}

export interface SolvedCard {
  /** `edge` is what dodging the next attack gains there. */
  readonly cells: readonly (Standing & { readonly edge: number })[];
  /** As `SolvedDuel` has them, for one who follows the card. */
  readonly chances: Float64Array;
  /** From the scenario's own position. */
  readonly next: NextAttack;
}

export interface SolvedDuel {
  /** How many steps it has: what solving one like it costs. */
  readonly steps: number;
  /** The chance of each value of each reading, under each way of choosing. */
  readonly chances: Readonly<Record<Choice | "optimal", Float64Array>>;
  readonly card?: SolvedCard;
  /** The same under each order and the better fixed defence. These two are left out where they would take too long. */
  readonly ordered?: { readonly defence: Choice; readonly chances: readonly Float64Array[] };
  readonly map?: { readonly grid: readonly number[]; readonly edges: readonly (readonly number[])[] };
}

export const FINE_GRID = [10, 20, 30, 40, 50, 60, 70, 80, 90];
export const COARSE_GRID = [10, 30, 50, 70, 90];

/** A duel of more steps than these gets a coarse map, and then none and no orders. */
const FINE_MAP_STEPS = 12_000;
const EXTRAS_STEPS = 40_000;
/** Less than this between two worths is the aim that only settles ties. */
const TIE = 5e-11;

interface Solution {
  readonly graph: DecisionGraph;
  readonly induced: Induced;
  readonly card: SolvedCard | undefined;
}

function statesOf(position: readonly number[]): number[] {
  return position.filter((_, at) => at % 2 === 0);
}

/** The graph takes in every cell of the card, whether or not this duel alone can lead there. */
function withCard(steps: DuelSteps, all: boolean): Solution {
  const begun = afterOpening(steps);
  const standings = all ? standingsOf(steps, begun) : [];
  // A major wound makes one who falls dying, which cannot change who wins a duel, unless an effect asks about either.
  const isAlike = steps.question.wants === "win" && !steps.heedsWounds;
  const positions = standings.map((one) => underAttack(steps, begun, isAlike ? { ...one, majorWound: false } : one));
  const { scenario, who } = steps.question;
  const turn = scenario.now?.turn;
  // Where anyone waits, whose turn has been is part of the position.
  const own = turn === who || (turn && steps.game.scene.uses.delays) ? begun : underAttack(steps, begun);
  const graph = new DecisionGraph(steps, [own, ...positions].flatMap(statesOf));
  const induced = induce(graph);
  const worthsAt = nextAttackWorths(graph, induced);
  const cells = standings.map((standing, at) => ({ ...standing, edge: worthsAt(positions[at]!).edge }));
  const dodged = new Set(
    cells.filter(({ edge }) => edge > 0).map((cell) => cellOf(cell.hp, cell.foeHp, cell.majorWound, cell.outnumbered)),
  );
  const chances = playOut(graph, ({ attack }) => dodged.has(attack!.cell));
  return { graph, induced, card: { cells, chances, next: worthsAt(own) } };
}

function withoutCard(steps: DuelSteps): Solution {
  const graph = new DecisionGraph(steps);
  return { graph, induced: induce(graph), card: undefined };
}

/** A duel under each fixed defence and under the best play. Refuses one that cannot be solved. */
export function solveDuel(question: Question, { orders = [], ...wanted }: Wanted = {}): SolvedDuel {
  const steps = new DuelSteps(
    question,
    orders.map(({ action }) => action),
    wanted.map ? new SkillTerms() : undefined,
  );
  refuseMaddenedDuel(question);
  steps.mergeLikeStates();
  steps.graph.mostPlayings = wanted.playings ?? MOST_PLAYINGS;
  const { graph, induced, card } = wanted.card ? withCard(steps, wanted.card === "all") : withoutCard(steps);
  steps.graph.mostPlayings = MOST_PLAYINGS;
  const chances = {
    dodge: playOut(graph, () => true),
    "fight-back": playOut(graph),
    optimal: playOut(graph, ({ state }, round) => induced.edges[round]![state]! > 0),
  };
  const solved = { steps: steps.count, chances, card };
  if (steps.count > EXTRAS_STEPS) return solved;
  const grid = steps.count > FINE_MAP_STEPS ? COARSE_GRID : FINE_GRID;
  const edges = wanted.map && edgesWithOtherSkills(graph, grid);
  const rewards = rewardsOf(question, steps.game.scoresheet);
  const defence =
    worthOf(chances.dodge, rewards) > worthOf(chances["fight-back"], rewards) + TIE ? "dodge" : "fight-back";
  steps.most = MOST_PLAYINGS;
  const ordered = orders.map(({ until }, order) => playOut(new DecisionGraph(steps, [], { defence, order, until })));
  return { ...solved, ordered: { defence, chances: ordered }, ...(edges && { map: { grid, edges } }) };
}

/** What `solve` would give for a duel under one defence, by the steps that `solveDuel` has just made quick. */
export function solveHabit(question: Question, defence: Choice): Float64Array {
  const steps = new DuelSteps(question);
  steps.mergeLikeStates();
  return playOut(new DecisionGraph(steps, [], { defence, order: AS_WRITTEN, until: undefined }));
}
