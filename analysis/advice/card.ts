import { MAX_HP } from "../../sim/state/slots.js";
import { cellOf } from "../../sim/tactics/policy.js";
import type { Estimate } from "../metrics/result.js";
import type { SolvedDuel } from "../policy/induction.js";
import type { Question } from "../policy/question.js";
import { foesOf } from "../policy/recast.js";
import { exactDifference } from "../statistics/difference.js";
import { Rehearsal } from "./rehearsal.js";
import { weighSolved } from "./weigh.js";

export interface CardRow {
  readonly outnumbered: boolean;
  readonly hp: number;
  /** The foe's hit points at which to make each choice. Those in neither list cannot come up. */
  readonly dodge: readonly number[];
  readonly fightBack: readonly number[];
}

/** A duel's optimum, boiled down to what a player can look up at the table. */
export interface Card {
  readonly rows: readonly CardRow[];
  /** Of reaching the goal by following the card, and how far that falls short of the optimum. */
  readonly chance: Estimate;
  readonly loss: Estimate;
}

function countdown(from: number): number[] {
  return Array.from({ length: from }, (_, at) => from - at);
}

export function cardOf(question: Question, { card: dodges, chances }: SolvedDuel): Card {
  const { scenario, who } = question;
  const rehearsal = new Rehearsal(scenario);
  const foeHps = countdown(rehearsal.fighter(foesOf(scenario, who)[0]!.name).state[MAX_HP]).toReversed();
  const rows = [false, true].flatMap((outnumbered) =>
    countdown(rehearsal.fighter(who).state[MAX_HP]).map((hp) => {
      const where = (dodge: boolean): number[] =>
        foeHps.filter((foe) => dodges.get(cellOf(hp, foe, outnumbered)) === dodge);
      return { outnumbered, hp, dodge: where(true), fightBack: where(false) };
    }),
  );
  const [byCard, ideal] = weighSolved(question, [chances.card, chances.optimal]);
  const { chance } = byCard!.played;
  return {
    rows: rows.filter(({ dodge, fightBack }) => dodge.length + fightBack.length > 0),
    chance,
    loss: exactDifference(ideal!.played.chance, chance),
  };
}
