import { nodesIn } from "../effects/usage.js";
import type { Character } from "../rules/character.js";
import { isRolled, startTrial, type Game } from "../rules/game.js";
import { Sheet } from "../rules/sheet.js";
import type { Trial } from "../rules/trial.js";
import type { SanityScenario } from "../scenario/sanity.js";
import { Key, keyToAll } from "../state/key.js";
import type { Scoresheet } from "../state/scoresheet.js";
import { BOUTS_HAD, CHARACTER, MANIAS, MIND, MYTHOS, PHOBIAS, ROUND, SAN } from "../state/slots.js";
import { circlesOf } from "./outlook.js";
import { fallsOf, TimelineScore } from "./timeline-score.js";
import { endVisit, TimelineScene } from "./timeline.js";
import { whyUnsolvable } from "./unsolvable.js";

function isAboutOthers({ step, who, against, word }: Record<string, unknown>): boolean {
  const isNamed = [who, against].some((whom) => whom === "scene" || typeof whom === "object");
  return isNamed || step === "each" || word === "allies" || word === "allyDying" || word === "allyDown";
}

/** A sanity scenario: fresh investigators through one timeline, and their metrics. */
export class SanityGame implements Game {
  readonly scoresheet: Scoresheet;
  readonly scene: TimelineScene;
  /** In the order of the characters. */
  readonly scores: readonly TimelineScore[];
  /** By the number of events played, the checkpoint that falls there, or -1. */
  readonly checkpointAfter: Int32Array;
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
      isNew: () => true, side: "investigators",
    });
    this.scene = scene;
    trial.state.setUp(() => scene.muster());
    this.scores = trial.layOut(() => scene.characters.map((who) => new TimelineScore(who, trial.scoresheet, scenario)));
    this.checkpointAfter = new Int32Array(scenario.events.length + 1).fill(-1);
    scenario.checkpoints?.forEach((event, checkpoint) => (this.checkpointAfter[event] = checkpoint));
  }

  /** The investigators, in sets that have no bearing on each other. */
  get circles(): Character[][] {
    const { characters, effects, keeper } = this.scene;
    const reachesOthers = [...nodesIn([...effects.owned.values()])].some(isAboutOthers);
    return circlesOf(
      this.scenario,
      characters,
      reachesOthers || this.scene.uses.falls || effects.owned.get(keeper)!.length > 0,
    );
  }

  /** All that the future of one circle depends on. Without effects or a `now`, that is its minds. */
  keyOf(circle: readonly Character[]): Key {
    const { state, layout, familiarities, sceneCounters } = this.trial;
    const { characters, effects } = this.scene;
    if (effects.any && (circle.length === characters.length || sceneCounters)) return keyToAll(state);
    const whole = effects.any || circle.some(({ spec }) => spec.now);
    const slots = whole
      ? [...layout.slots.keys()]
      : [...[...CHARACTER.slots.keys()].slice(MIND), ...familiarities.values()];
    return new Key(
      state,
      circle.flatMap(({ sheet }) => slots.map((slot) => sheet.region.start + slot)),
    );
  }

  start(): void {
    const { scene } = this;
    startTrial(this.trial, this.rolled);
    for (let at = 0; at < scene.opening.length; at++) scene.opening[at]!();
    if (scene.witness !== undefined) this.tellOfMinds("before");
    this.recordCheckpoint(0);
  }

  /** One event, for all whom it befalls. */
  step(): boolean {
    const { scene, scores } = this;
    const event = scene.state[ROUND]++;
    const { happening } = scene.events[event]!;
    const visits = scene.visits[happening]!;
    scene.reach(event);
    for (let at = 0; at < visits.length; at++) {
      const visit = visits[at]!;
      const before = fallsOf(visit.who);
      visit.play();
      endVisit(visit);
      if (fallsOf(visit.who) !== before) scores[visit.who.place]!.blame(happening, before);
    }
    this.recordCheckpoint(event + 1);
    if (event + 1 < scene.events.length) return true;
    for (let at = 0; at < scores.length; at++) scores[at]!.record();
    if (scene.witness !== undefined) this.tellOfMinds("after");
    return false;
  }

  playOut(): void {
    while (this.step());
  }

  whyUnsolvable(): string | undefined {
    return whyUnsolvable(this.scenario, this.circles);
  }

  private recordCheckpoint(played: number): void {
    const { scores } = this;
    const checkpoint = this.checkpointAfter[played]!;
    if (checkpoint >= 0) for (let at = 0; at < scores.length; at++) scores[at]!.recordCheckpoint(checkpoint);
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
