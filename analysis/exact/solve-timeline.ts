import { compile } from "../../sim/compile.js";
import { Enumerator } from "../../sim/dice/enumerator.js";
import { Refusal } from "../../sim/refusal.js";
import type { Character } from "../../sim/rules/character.js";
import { HOURS_A_WEEK } from "../../sim/sanity/healing.js";
import { totalLost } from "../../sim/sanity/loss-score.js";
import { forget, outlooksOf } from "../../sim/sanity/outlook.js";
import type { SanityGame } from "../../sim/sanity/sanity-game.js";
import { passHours } from "../../sim/sanity/time.js";
import { countOf, fallsOf, type TimelineScore } from "../../sim/sanity/timeline-score.js";
import { endVisit } from "../../sim/sanity/timeline.js";
import type { SanityScenario } from "../../sim/scenario/sanity.js";
import type { Key } from "../../sim/state/key.js";
import type { Reading } from "../../sim/state/scoresheet.js";
import { BOUTS_HAD, MAJOR_WOUND } from "../../sim/state/slots.js";
import { isGone } from "../../sim/state/values.js";
import { StateSet } from "./state-set.js";

/** Far below the digits kept. */
const NEGLIGIBLE = 1e-21;
/** What two sums of the same chances may differ by. */
const ROUNDING_ERROR = 1e-14;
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

/** The chance of each number of characters lost so far. */
function lossesIn(moment: Moment, scores: readonly TimelineScore[]): number[] {
  const chances: number[] = [];
  moment.each((chance) => (chances[totalLost(scores)] = (chances[totalLost(scores)] ?? 0) + chance));
  return Array.from(chances, (chance) => chance ?? 0);
}

/** The chances of the sum of two independent counts. */
function convolved(first: readonly number[], second: readonly number[]): number[] {
  const sums = Array.from({ length: first.length + second.length - 1 }, () => 0);
  first.forEach((one, at) => second.forEach((other, more) => (sums[at + more]! += one * other)));
  return sums;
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
  /** Of the circles solved so far: the chance of each number of characters lost, and of none after each event. */
  private lost = [1];
  private readonly whole: Float64Array;

  constructor(private readonly scenario: SanityScenario) {
    this.game = compile(scenario, this.enumerator);
    this.recorded = new Float64Array(this.game.scoresheet.size);
    this.occurrences = this.game.scoresheet.counted.map(({ reading }) => reading);
    this.whole = new Float64Array(scenario.events.length).fill(1);
  }

  solveCircle(circle: readonly Character[]): void {
    const { scene, checkpointAfter, trial } = this.game;
    const scores = circle.map(({ place }) => this.game.scores[place]!);
    const outlooks = new Map(circle.map((who) => [who, outlooksOf(this.scenario, who)]));
    trial.state.reset();
    const moment = new Moment(this.game.keyOf(circle));
    for (const part of scene.openingOf([scene.keeper, ...circle])) this.advance(moment, scores, part);
    this.note(moment, scores, checkpointAfter[0]!);
    scene.events.forEach((event, at) => {
      const { hours, isNewDay, happening, visits } = event;
      const wait = (): void => circle.forEach((who) => passHours(who, hours, isNewDay));
      if (hours > 0) moment.advance(this.enumerator, wait, () => this.count(moment));
      this.heal(moment, scores, hours);
      for (const score of scores) if (score.succession) this.replace(moment, scores, score);
      for (const visit of visits.filter(({ who }) => circle.includes(who))) {
        let falls: number[] = [];
        const play = (): void => {
          falls = scores.map(({ who }) => fallsOf(who));
          visit.play();
        };
        const tidy = (): void => forget(visit.who, outlooks.get(visit.who)![at]!);
        const bouts = this.advance(moment, scores, play, (chance) => {
          scores.forEach((score, place) => {
            score.blame(happening, falls[place]!);
            this.collect(score.causes, chance);
          });
          tidy();
        });
        // The bout's form is drawn once equal states have merged, which saves nine playings in ten.
        if (bouts > 0) this.advance(moment, scores, () => endVisit(visit), tidy);
      }
      this.note(moment, scores, checkpointAfter[at + 1]!);
      if (this.game.firstLost) this.whole[at]! *= lossesIn(moment, scores)[0] ?? 0;
    });
    this.lost = convolved(this.lost, lossesIn(moment, scores));
    moment.each((chance) => scores.forEach((score) => this.finish(score, chance)));
  }

  /** The circles have no bearing on each other, so the table's losses follow from theirs. */
  sumUp(): void {
    const { recorded, whole } = this;
    const { losses, firstLost } = this.game;
    if (losses) recorded.set(this.lost, losses.all.offset);
    if (firstLost)
      recorded.set(
        whole.map((chance, at) => (whole[at - 1] ?? 1) - chance).map((fall) => (fall < ROUNDING_ERROR ? 0 : fall)),
        firstLost.offset,
      );
  }

  /** A week at a time while a major wound may be healing, so that equal states merge between its checks. */
  private heal(moment: Moment, scores: readonly TimelineScore[], hours: number): void {
    const { healing } = this.game;
    const circle = scores.map(({ who }) => who);
    for (let left = hours; healing && left > 0;) {
      let isWounded = false;
      moment.each(() => (isWounded ||= circle.some((who) => who.state[MAJOR_WOUND] !== 0 && !isGone(who.status))));
      const part = isWounded ? Math.min(left, HOURS_A_WEEK) : left;
      this.advance(moment, scores, () => healing.pass(part, circle));
      left -= part;
    }
  }

  private replace(moment: Moment, scores: readonly TimelineScore[], score: TimelineScore): void {
    const forgetThePast = (): void => score.succession!.past.forEach((slot) => (score.who.state[slot] = 0));
    this.advance(moment, scores, () => this.game.replaceIfLost(score), forgetThePast);
  }

  /** Plays one part in every state. Gives the bouts that it brought, on average. */
  private advance(
    moment: Moment,
    scores: readonly TimelineScore[],
    play: () => void,
    settle?: (chance: number) => void,
  ): number {
    const counts = scores.flatMap(({ who, counts: own }) => own.map((count) => ({ ...count, who, before: 0 })));
    let bouts = 0;
    const watched = (): void => {
      for (const count of counts) count.before = countOf(count, count.who);
      play();
      if (this.game.scene.wounds) this.game.settleAnyDying();
    };
    moment.advance(this.enumerator, watched, (chance) => {
      this.count(moment);
      for (const count of counts) {
        const { who, slot, reading, before } = count;
        const gain = chance * (countOf(count, who) - before);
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
      for (const { course, standing } of scores)
        this.recorded[course.readings[checkpoint]!.offset + standing]! += chance;
    });
  }

  private finish(score: TimelineScore, chance: number): void {
    for (const { slot } of score.counts) score.who.state[slot] = 0;
    score.record();
    this.collect(score.finals, chance);
    const lost = this.game.losses?.each[score.who.place];
    if (lost) this.recorded[lost.offset + score.lost]! += chance;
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
  solver.sumUp();
  return solver.recorded;
}
