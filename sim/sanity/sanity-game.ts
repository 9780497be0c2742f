import { nodesIn } from "../effects/usage.js";
import { Refusal } from "../refusal.js";
import type { Character } from "../rules/character.js";
import { isRolled, startTrial, type Game } from "../rules/game.js";
import { Sheet } from "../rules/sheet.js";
import type { Trial } from "../rules/trial.js";
import type { SanityScenario } from "../scenario/sanity.js";
import { speaksOfReplacement } from "../scenario/scenario.js";
import { Key, keyToAll } from "../state/key.js";
import type { Reading, Scoresheet } from "../state/scoresheet.js";
import { BOUTS_HAD, CHARACTER, MANIAS, MIND, MYTHOS, PHOBIAS, ROUND, SAN } from "../state/slots.js";
import { isDying } from "../state/values.js";
import { Healing, tendAnyDying } from "./healing.js";
import { LossScore, totalLost } from "./loss-score.js";
import { circlesOf } from "./outlook.js";
import { Succession } from "./succession.js";
import { passHours } from "./time.js";
import { fallsOf, TimelineScore } from "./timeline-score.js";
import { endVisit, TimelineScene } from "./timeline.js";
import { whyUnsolvable } from "./unsolvable.js";
import type { Visit } from "./visit.js";

function isAboutOthers({ step, who, against, word }: Record<string, unknown>): boolean {
  const isNamed = [who, against].some((whom) => whom === "scene" || typeof whom === "object");
  return isNamed || step === "each" || ["allies", "allyDying", "allyDown", "allyUnconscious"].includes(word as string);
}

/** A sanity scenario: fresh investigators through one timeline, and their metrics. */
export class SanityGame implements Game {
  readonly scoresheet: Scoresheet;
  readonly scene: TimelineScene;
  /** In the order of the characters. */
  readonly scores: readonly TimelineScore[];
  /** By the number of events played, the checkpoint that falls there, or -1. */
  readonly checkpointAfter: Int32Array;
  /** Likewise, how many have fallen before then. */
  private readonly checkpointsBefore: Int32Array;
  /** Left out where to be lost is only to end with no SAN. */
  readonly losses: LossScore | undefined;
  /** Where anyone is replaced: the place of the event that costs the table its first character. */
  readonly firstLost: Reading | undefined;
  /** Where anyone can be hurt, or pay for a spell. */
  readonly healing: Healing | undefined;
  /** Whether there are checkpoints, and with them a count of what brings each insanity. */
  private readonly blames: boolean;
  /** Whether effects can carry what befalls one to another. */
  private readonly areLinked: boolean;
  private readonly rolled: readonly Sheet[];

  constructor(
    private readonly scenario: SanityScenario,
    readonly trial: Trial,
  ) {
    const sheets = scenario.investigators.map((spec) => new Sheet(spec, trial));
    this.scoresheet = trial.scoresheet;
    this.rolled = sheets.filter(isRolled);
    const scene = new TimelineScene(scenario, trial, sheets, {
      sceneRules: scenario.sceneRules ?? [],
      lasting: [],
      isNew: () => true,
      side: "investigators",
    });
    this.scene = scene;
    const casts = scenario.happenings.some(({ type }) => type === "casting");
    this.healing = scene.wounds || casts ? new Healing(scene, false) : undefined;
    this.blames = scenario.checkpoints !== undefined;
    const { owned } = scene.effects;
    this.areLinked =
      nodesIn([...owned.values()]).some(isAboutOthers) || scene.uses.falls || owned.get(scene.keeper)!.length > 0;
    const successions = sheets.map((sheet) => Succession.of(sheet, trial));
    const { scoresheet } = trial;
    const { length } = scenario.events;
    [this.scores, this.losses, this.firstLost] = trial.layOut(() => {
      const scores = scene.characters.map(
        (who, at) => new TimelineScore(who, successions[at], scoresheet, scenario, scene.wounds),
      );
      const replaces = successions.some(Boolean);
      const losses =
        speaksOfReplacement(scenario) || scene.effects.any || scene.wounds
          ? new LossScore(scores, scoresheet, length + 1)
          : undefined;
      if (!losses)
        for (const { name, mindScore } of scores) scoresheet.mean(`lost.${name}`, mindScore.san, (san) => +(san === 0));
      const first = replaces ? scoresheet.reading(length - 1) : undefined;
      if (first) scoresheet.distribution("firstLost", first);
      return [scores, losses, first] as const;
    });
    this.checkpointAfter = new Int32Array(scenario.events.length + 1).fill(-1);
    scenario.checkpoints?.forEach((event, checkpoint) => (this.checkpointAfter[event] = checkpoint));
    let passed = 0;
    this.checkpointsBefore = Int32Array.of(
      0,
      ...this.checkpointAfter.map((checkpoint) => (passed += +(checkpoint >= 0))),
    );
  }

  /** The investigators, in sets that have no bearing on each other. */
  get circles(): Character[][] {
    return circlesOf(this.scenario, this.scene.characters, this.areLinked);
  }

  /** All that the future of one circle depends on. Often that is only its minds. */
  keyOf(circle: readonly Character[]): Key {
    const { state, layout, familiarities, tomes, sceneCounters } = this.trial;
    const { characters, effects } = this.scene;
    if (effects.any && (circle.length === characters.length || sceneCounters)) return keyToAll(state);
    const whole = effects.any || this.healing || circle.some(({ spec }) => spec.now ?? spec.replace);
    const slots = whole
      ? [...layout.slots.keys()]
      : [...[...CHARACTER.slots.keys()].slice(MIND), ...familiarities.values(), ...tomes.values()];
    return new Key(
      state,
      circle.flatMap(({ sheet }) => slots.map((slot) => sheet.region.start + slot)),
    );
  }

  start(): void {
    const { scene } = this;
    startTrial(this.trial, this.rolled);
    for (let at = 0; at < scene.opening.length; at++) scene.opening[at]!();
    if (this.healing !== undefined) tendAnyDying(scene);
    if (scene.witness !== undefined) this.tellOfMinds("before");
  }

  step(): boolean {
    const { scene } = this;
    this.playUpTo(scene.state[ROUND] + 1);
    if (scene.state[ROUND] < scene.events.length) return true;
    this.close();
    return false;
  }

  playOut(): void {
    this.playUpTo(this.scene.events.length);
    this.close();
  }

  /** In an arrow function V8 takes `this` for a constant. */
  private readonly playUpTo = (end: number): void => {
    const { scene, scores, firstLost, healing, blames, checkpointAfter } = this;
    const { events } = scene;
    const goesOnWithout = firstLost !== undefined || scene.witness !== undefined;
    const blamesAll = blames && this.areLinked;
    let played = scene.state[ROUND];
    while (played < end) {
      const event = events[played]!;
      const checkpoint = checkpointAfter[played++]!;
      const { visits, hours, isNewDay } = event;
      const wasWhole = firstLost !== undefined && (played === 1 || totalLost(scores) === 0);
      if (scene.witness !== undefined) scene.tellOfTime(event);
      for (let at = 0; at < scores.length; at++) {
        const score = scores[at]!;
        if (checkpoint >= 0) score.recordCheckpoint(checkpoint);
        passHours(score.who, hours, isNewDay);
      }
      if (healing !== undefined || firstLost !== undefined) this.makeReady(hours);
      let anyFell = false;
      for (let at = 0; at < visits.length; at++) {
        const visit = visits[at]!;
        if (blamesAll) {
          this.playBeforeAll(visit, event.happening);
          continue;
        }
        const { who } = visit;
        const before = fallsOf(who);
        if (!visit.play()) continue;
        endVisit(visit);
        if (fallsOf(who) === before) continue;
        if (blames) scores[who.place]!.blame(event.happening, before);
        anyFell = true;
      }
      if (healing !== undefined) tendAnyDying(scene);
      if (wasWhole && totalLost(scores) > 0) firstLost.record(played - 1);
      // Nothing befalls the lost, so once all are, only the checkpoints are left.
      if (anyFell && !goesOnWithout && scores.every(({ isLost }) => isLost)) break;
    }
    if (blames) this.recordCheckpoints(played, end === events.length ? end + 1 : end);
    scene.state[ROUND] = end;
  };

  /** The event is to blame for whomever it maddens, through effects too. */
  private playBeforeAll(visit: Visit, happening: number): void {
    const before = this.scene.characters.map(fallsOf);
    visit.play();
    endVisit(visit);
    this.scores.forEach((score, at) => score.blame(happening, before[at]!));
  }

  private makeReady(hours: number): void {
    if (hours > 0) this.healing?.pass(hours, this.scene.characters);
    for (const score of this.scores) this.replaceIfLost(score);
  }

  private close(): void {
    const { scores } = this;
    for (let at = 0; at < scores.length; at++) scores[at]!.record();
    this.losses?.record();
    if (this.scene.witness !== undefined) this.tellOfMinds("after");
  }

  /** For the solver, which cannot follow First Aid and Medicine through all their rounds and hours in one step. */
  settleAnyDying(): void {
    const { characters } = this.scene;
    const dying = characters.find(({ status }) => isDying(status));
    if (dying && characters.length > 1)
      throw new Refusal(
        `Cannot solve this exactly: ${dying.name} can be left dying, for the others to tend. Leave out --exact to sample it.`,
      );
    if (dying) tendAnyDying(this.scene);
  }

  replaceIfLost({ succession, isLost, who }: TimelineScore): void {
    if (succession === undefined || !isLost) return;
    succession.replace();
    this.scene.welcome(who.place);
  }

  whyUnsolvable(): string | undefined {
    return whyUnsolvable(this.scenario, this.circles);
  }

  /** Those that fall from one number of events played up to another, with nothing between them. */
  private recordCheckpoints(from: number, to: number): void {
    for (const score of this.scores)
      score.recordCheckpoints(this.checkpointsBefore[from]!, this.checkpointsBefore[to]!);
  }

  private tellOfMinds(when: "before" | "after"): void {
    const minds = this.scene.characters.map(({ name, state }) => ({
      who: name,
      san: state[SAN],
      mythos: state[MYTHOS],
      bouts: state[BOUTS_HAD],
      phobias: state[PHOBIAS],
      manias: state[MANIAS],
    }));
    this.scene.witness!({ type: "minds", when, minds });
  }
}
