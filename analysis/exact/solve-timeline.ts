import type { Character } from "../../sim/character/character.js";
import { Enumerator } from "../../sim/dice/enumerator.js";
import { Refusal } from "../../sim/refusal.js";
import { sumUpBout } from "../../sim/sanity/madness.js";
import { circlesOf, forget, outlooksOf } from "../../sim/sanity/outlook.js";
import { SanityGame, syncMind } from "../../sim/sanity/sanity-game.js";
import { isBeyondReach } from "../../sim/sanity/sanity-scene.js";
import { passHours } from "../../sim/sanity/time.js";
import { fallsOf, type Counter, type TimelineScore } from "../../sim/sanity/timeline-score.js";
import type { SanityScenario } from "../../sim/scenario/sanity.js";
import type { Reading } from "../../sim/scoresheet.js";
import type { Tape } from "../../sim/tape.js";
import { StateSet } from "./state-set.js";

/** Far below the digits kept. */
const NEGLIGIBLE = 1e-21;
/** For what slips past `whyUnsolvable`. */
const MOST_PLAYINGS = 100_000_000;
const MOST_STATES = 2_000_000;

/** Every state that some minds may be in at one moment, with its chance. Time never runs back, so none is kept. */
class Moment {
  private states: StateSet;
  private chances = [1];

  constructor(private readonly minds: { sync(tape: Tape): void }) {
    this.states = new StateSet(minds);
    this.states.save();
  }

  get size(): number {
    return this.states.size;
  }

  /** Puts the minds in each state in turn. */
  each(visit: (chance: number) => void): void {
    this.chances.forEach((chance, state) => {
      this.states.load(state);
      visit(chance);
    });
  }

  /** Plays every state with every outcome. `settle` sees each outcome, with its chance, before it is kept. */
  advance(enumerator: Enumerator, play: () => void, settle: (chance: number) => void): void {
    const states = new StateSet(this.minds);
    const chances: number[] = [];
    this.chances.forEach((before, state) => {
      if (before < NEGLIGIBLE) return;
      do {
        this.states.load(state);
        play();
        const chance = before * enumerator.weight();
        settle(chance);
        const next = states.save();
        chances[next] = (chances[next] ?? 0) + chance;
      } while (enumerator.advance());
    });
    this.states = states;
    this.chances = chances;
  }
}

/**
 * Carries each circle of investigators through the timeline apart from the others. Counters such as bouts are no part
 * of the state: what they gain is added up as it happens, and written as the chance of a reading of 1, which has the
 * same mean.
 */
class TimelineSolver {
  readonly game: SanityGame;
  readonly recorded: Float64Array;
  private readonly enumerator = new Enumerator();
  private playings = 0;

  constructor(private readonly scenario: SanityScenario) {
    this.game = new SanityGame(scenario, { rules: scenario.rules, chance: this.enumerator, witness: undefined });
    this.recorded = new Float64Array(this.game.scoresheet.size);
    this.game.start();
  }

  solveCircle(circle: readonly Character[]): void {
    const { scene, checkpointAfter } = this.game;
    const scores = this.game.scores.filter(({ who }) => circle.includes(who));
    const outlooks = new Map(circle.map((who) => [who, outlooksOf(this.scenario, who)]));
    const moment = new Moment({ sync: (tape) => circle.forEach((who) => syncMind(who, tape)) });
    this.note(moment, scores, checkpointAfter[0]!);
    scene.events.forEach(({ time, happening }, at) => {
      const from = scene.events[at - 1]?.time ?? time;
      const wait = (): void => circle.forEach((who) => passHours(who, from, time - from));
      if (time > from) moment.advance(this.enumerator, wait, () => this.count(moment));
      for (const { who, play } of scene.visits[happening]!) {
        const score = scores.find((one) => one.who === who);
        if (!score) continue;
        const tidy = (): void => forget(who, outlooks.get(who)![at]!);
        const befall = (): void => {
          if (!isBeyondReach(who)) play();
        };
        const { bouts } = this.visit(moment, score, happening, befall, tidy);
        // The bout's form is drawn once equal states have merged, which saves nine playings in ten.
        if (bouts > 0) this.visit(moment, score, happening, () => sumUpBout(who), tidy);
      }
      this.note(moment, scores, checkpointAfter[at + 1]!);
    });
    moment.each((chance) => scores.forEach((score) => this.finish(score, chance)));
  }

  /** Gives what the counters gained, on average. */
  private visit(
    moment: Moment,
    score: TimelineScore,
    happening: number,
    play: () => void,
    tidy: () => void,
  ): Record<Counter, number> {
    const { who, counters, causes } = score;
    const { mind } = who;
    let [falls, phobias, manias] = [0, 0, 0];
    const gained = { bouts: 0, phobias: 0, manias: 0, checksFailed: 0 };
    const watched = (): void => {
      falls = fallsOf(mind);
      ({ phobias, manias } = mind);
      play();
    };
    moment.advance(this.enumerator, watched, (chance) => {
      this.count(moment);
      score.blame(happening, falls);
      this.collect(causes, chance);
      gained.bouts += chance * mind.bouts;
      gained.checksFailed += chance * mind.checksFailed;
      gained.phobias += chance * (mind.phobias - phobias);
      gained.manias += chance * (mind.manias - manias);
      tidy();
    });
    for (const { counter, reading } of counters) this.recorded[reading.offset + 1]! += gained[counter];
    return gained;
  }

  private note(moment: Moment, scores: readonly TimelineScore[], checkpoint: number): void {
    if (checkpoint < 0) return;
    moment.each((chance) => {
      for (const score of scores) {
        score.recordCheckpoint(checkpoint);
        this.collect([score.course[checkpoint]!], chance);
      }
    });
  }

  private finish(score: TimelineScore, chance: number): void {
    score.who.mind.phobias = score.who.mind.manias = 0;
    score.record();
    this.collect(score.finals, chance);
  }

  private collect(readings: readonly Reading[], chance: number): void {
    for (const reading of readings) {
      if (reading.last >= 0) this.recorded[reading.offset + reading.last]! += chance;
      reading.last = -1;
    }
  }

  private count(moment: Moment): void {
    if (++this.playings > MOST_PLAYINGS || moment.size > MOST_STATES)
      throw new Refusal("Cannot solve this exactly: it can unfold in too many ways. Leave out --exact to sample it.");
  }
}

/** The chance of each value of each reading. */
export function solveTimeline(scenario: SanityScenario): Float64Array {
  const solver = new TimelineSolver(scenario);
  for (const circle of circlesOf(scenario, solver.game.scene.characters)) solver.solveCircle(circle);
  return solver.recorded;
}
