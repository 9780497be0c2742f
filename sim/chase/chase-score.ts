import { hpLostIn, mostHpLost } from "../combat/combat-score.js";
import type { Character } from "../rules/character.js";
import { MindScore, MOST_BOUTS } from "../rules/mind-score.js";
import type { Reading, Scoresheet } from "../state/scoresheet.js";
import { MAJOR_WOUND } from "../state/slots.js";
import { isDead, isDown } from "../state/values.js";
import type { ChaseScorer, Pursuit } from "./pursuit.js";
import { Outcome, OVERTAKEN, type Runner } from "./runner.js";

/** The gap is recorded for this many rounds at most. */
const GAP_ROUNDS = 50;

/** The facts of one reading, as flags. */
const enum Ending {
  Escaped = 1,
  Caught = 2,
  Running = 4,
  Overtaken = 8,
}

const enum Harm {
  MajorWound = 1,
  Down = 2,
  Dead = 4,
}

const has =
  (flag: number) =>
  (value: number): boolean =>
    (value & flag) !== 0;

function endingOf({ outcome }: Runner): number {
  return outcome === Outcome.Escaped ? Ending.Escaped : outcome === Outcome.Caught ? Ending.Caught : Ending.Running;
}

/** The chase metrics. */
export class ChaseScore implements ChaseScorer {
  private readonly quarry: readonly { runner: Runner; ending: Reading; caughtAt: Reading }[];
  /** The endings of all the quarry together. */
  private readonly endings: Reading;
  private readonly rounds: Reading;
  private readonly gaps: readonly Reading[];
  private readonly sides: readonly {
    deaths: Reading;
    members: readonly { runner: Runner; harm: Reading; hpLost: Reading }[];
  }[];
  private readonly wrecks: readonly Reading[];
  private readonly minds: readonly MindScore[];

  constructor(
    private readonly pursuit: Pursuit,
    sheet: Scoresheet,
    /** Those whose sanity is reported. */
    minded: readonly Character[] = [],
  ) {
    const { chase, quarry, pursuers, rides } = pursuit;
    this.quarry = quarry.map((runner) => scoreQuarry(runner, pursuit, sheet));
    this.endings = sheet.reading(2 * Ending.Running - 1);
    sheet.chance("allEscape", this.endings, (value) => value === Ending.Escaped);
    sheet.chance("anyCaught", this.endings, has(Ending.Caught));
    sheet.chance("allCaught", this.endings, (value) => value === Ending.Caught);
    sheet.chance("draw", this.endings, has(Ending.Running));
    this.rounds = sheet.reading(chase.maxRounds);
    sheet.mean("rounds", this.rounds);
    sheet.distribution("rounds", this.rounds);
    this.gaps = Array.from({ length: Math.min(GAP_ROUNDS, chase.maxRounds - 1) }, (_, before) => {
      const gap = sheet.reading(chase.track.length);
      sheet.distribution(`gap.${before + 1}`, gap);
      return gap;
    });
    this.sides = Object.entries({ quarry, pursuers }).map(([side, members]) => {
      const deaths = sheet.reading(1);
      sheet.chance(`anyDead.${side}`, deaths, has(1));
      return { deaths, members: members.map((runner) => scoreHarm(runner, pursuit, sheet)) };
    });
    this.wrecks = rides.map(({ spec }) => {
      const wrecked = sheet.reading(1);
      sheet.chance(`wrecked.${spec.crew[0]}`, wrecked, has(1));
      return wrecked;
    });
    this.minds = minded.map((who) => new MindScore(who.sheet, sheet, MOST_BOUTS));
  }

  recordGap(round: number): void {
    if (round <= this.gaps.length) this.gaps[round - 1]!.record(this.pursuit.gap);
  }

  recordEnd(rounds: number): void {
    let endings = 0;
    for (const { runner, ending, caughtAt } of this.quarry) {
      endings |= endingOf(runner);
      ending.record(endingOf(runner) | (Ending.Overtaken * runner.state[OVERTAKEN]));
      if (runner.outcome === Outcome.Caught) caughtAt.record(runner.segment);
    }
    this.endings.record(endings);
    this.rounds.record(rounds);
    const { rides } = this.pursuit;
    for (let at = 0; at < rides.length; at++) this.wrecks[at]!.record(Number(rides[at]!.build === 0));
  }

  recordFates(): void {
    for (const mind of this.minds) mind.record();
    for (const { deaths, members } of this.sides) {
      let anyDead = false;
      for (const { runner, harm, hpLost } of members) {
        const { status, state } = runner.who;
        anyDead ||= isDead(status);
        harm.record(
          (Harm.MajorWound * state[MAJOR_WOUND]) | (isDown(status) ? Harm.Down : 0) | (isDead(status) ? Harm.Dead : 0),
        );
        hpLost.record(hpLostIn(runner.who.state));
      }
      deaths.record(Number(anyDead));
    }
  }
}

function scoreQuarry(
  runner: Runner,
  { chase }: Pursuit,
  sheet: Scoresheet,
): { runner: Runner; ending: Reading; caughtAt: Reading } {
  const ending = sheet.reading(2 * Ending.Overtaken - 1);
  const caughtAt = sheet.reading(chase.track.length);
  sheet.chance(`escape.${runner.name}`, ending, has(Ending.Escaped));
  sheet.chance(`caught.${runner.name}`, ending, has(Ending.Caught));
  if (chase.onCatch === "fight") sheet.chance(`overtaken.${runner.name}`, ending, has(Ending.Overtaken));
  sheet.distribution(`caughtAt.${runner.name}`, caughtAt);
  return { runner, ending, caughtAt };
}

function scoreHarm(
  runner: Runner,
  pursuit: Pursuit,
  sheet: Scoresheet,
): { runner: Runner; harm: Reading; hpLost: Reading } {
  const harm = sheet.reading(2 * Harm.Dead - 1);
  const hpLost = sheet.reading(mostHpLost(runner.who, pursuit));
  sheet.chance(`down.${runner.name}`, harm, has(Harm.Down));
  sheet.chance(`majorWound.${runner.name}`, harm, has(Harm.MajorWound));
  sheet.chance(`dead.${runner.name}`, harm, has(Harm.Dead));
  sheet.mean(`hpLost.${runner.name}`, hpLost);
  return { runner, harm, hpLost };
}
