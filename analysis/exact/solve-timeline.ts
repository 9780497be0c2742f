import { compile } from "../../sim/compile.js";
import { Enumerator } from "../../sim/dice/enumerator.js";
import { Refusal } from "../../sim/refusal.js";
import type { Character } from "../../sim/rules/character.js";
import { forget, outlooksOf } from "../../sim/sanity/outlook.js";
import type { SanityGame } from "../../sim/sanity/sanity-game.js";
import { passHours } from "../../sim/sanity/time.js";
import { fallsOf, type TimelineScore } from "../../sim/sanity/timeline-score.js";
import { endVisit } from "../../sim/sanity/timeline.js";
import type { SanityScenario } from "../../sim/scenario/sanity.js";
import type { Key } from "../../sim/state/key.js";
import type { Reading } from "../../sim/state/scoresheet.js";
import { BOUTS_HAD } from "../../sim/state/slots.js";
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

  constructor(private readonly minds: Key) {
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
 * Carries each circle of investigators through the timeline apart from the others. Counts such as bouts are no part of
 * the state: what they gain is added up as it happens, and written as the chance of a reading of 1, which has the same
 * mean.
 */
class TimelineSolver {
  readonly game: SanityGame;
  readonly recorded: Float64Array;
  private readonly enumerator = new Enumerator();
  private readonly occurrences: readonly Reading[];
  private playings = 0;

  constructor(private readonly scenario: SanityScenario) {
    this.game = compile(scenario, this.enumerator);
    this.recorded = new Float64Array(this.game.scoresheet.size);
    this.occurrences = this.game.scoresheet.counted.map(({ reading }) => reading);
  }

  solveCircle(circle: readonly Character[]): void {
    const { scene, checkpointAfter, trial } = this.game;
    const scores = circle.map(({ place }) => this.game.scores[place]!);
    const outlooks = new Map(circle.map((who) => [who, outlooksOf(this.scenario, who)]));
    trial.state.reset();
    const moment = new Moment(this.game.keyOf(circle));
    for (const part of scene.openingOf([scene.keeper, ...circle])) this.advance(moment, scores, part);
    this.note(moment, scores, checkpointAfter[0]!);
    scene.events.forEach(({ time, happening }, at) => {
      const from = scene.events[at - 1]?.time ?? time;
      const wait = (): void => circle.forEach((who) => passHours(who, from, time - from));
      if (time > from) moment.advance(this.enumerator, wait, () => this.count(moment));
      for (const visit of scene.visits[happening]!.filter(({ who }) => circle.includes(who))) {
        const score = this.game.scores[visit.who.place]!;
        let falls = 0;
        const play = (): void => {
          falls = fallsOf(visit.who);
          visit.play();
        };
        const tidy = (): void => forget(visit.who, outlooks.get(visit.who)![at]!);
        const bouts = this.advance(moment, scores, play, (chance) => {
          score.blame(happening, falls);
          this.collect(score.causes, chance);
          tidy();
        });
        // The bout's form is drawn once equal states have merged, which saves nine playings in ten.
        if (bouts > 0) this.advance(moment, scores, () => endVisit(visit), tidy);
      }
      this.note(moment, scores, checkpointAfter[at + 1]!);
    });
    moment.each((chance) => scores.forEach((score) => this.finish(score, chance)));
  }

  /** Plays one part in every state. Gives the bouts that it brought, on average. */
  private advance(
    moment: Moment,
    scores: readonly TimelineScore[],
    play: () => void,
    settle?: (chance: number) => void,
  ): number {
    const counts = scores.flatMap(({ who, counts: own }) =>
      own.map(({ slot, reading }) => ({ who, slot, reading, before: 0 })),
    );
    let bouts = 0;
    const watched = (): void => {
      for (const count of counts) count.before = count.who.state[count.slot];
      play();
    };
    moment.advance(this.enumerator, watched, (chance) => {
      this.count(moment);
      for (const { who, slot, reading, before } of counts) {
        const gain = chance * (who.state[slot] - before);
        this.recorded[reading.offset + 1]! += gain;
        if (slot === BOUTS_HAD) bouts += gain;
      }
      this.game.trial.wrapUp();
      this.collect(this.occurrences, chance);
      settle?.(chance);
    });
    return bouts;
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
    for (const { slot } of score.counts) score.who.state[slot] = 0;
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
  for (const circle of solver.game.circles) solver.solveCircle(circle);
  return solver.recorded;
}
