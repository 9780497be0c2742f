import { PairedSampler } from "../dice/sampler.js";
import { isRolled, startTrial, type GameInRounds } from "../rules/game.js";
import { Sheet } from "../rules/sheet.js";
import type { Trial } from "../rules/trial.js";
import { keyToAll, type Key } from "../state/key.js";
import type { Reading, Scoresheet } from "../state/scoresheet.js";
import { INJURIES, ROUND } from "../state/slots.js";
import { AFTER_THE_ROUNDS, Phase } from "../state/values.js";
import type { Encounter, Surroundings } from "./encounter.js";
import { ordersOf } from "./features.js";

/** For a scene that is the whole scenario. */
export function onItsOwn(trial: Trial): Surroundings {
  return {
    sheetOf: (spec) => new Sheet(spec, trial),
    isNew: () => true,
    sheetsVary: false,
    sharesSheets: false,
    sceneRules: trial.heading.sceneRules ?? [],
    lasting: [],
  };
}

/** A scenario that is one fight or one chase, between fresh characters. */
export abstract class EncounterGame<Played extends Encounter> implements GameInRounds {
  readonly trial: Trial;
  readonly scoresheet: Scoresheet;
  readonly lastRound: number;
  timers: readonly number[] = [];
  roundsReading: Reading | undefined = undefined;
  protected readonly lastOddRound: number;
  private readonly rolled: readonly Sheet[];
  private known: Key | undefined = undefined;

  constructor(readonly scene: Played) {
    this.trial = scene.trial;
    this.scoresheet = scene.trial.scoresheet;
    this.lastRound = scene.lastRound;
    this.lastOddRound = scene.lastOddRound;
    this.rolled = scene.characters.map(({ sheet }) => sheet).filter(isRolled);
    const { chance } = scene;
    if (chance instanceof PairedSampler) for (const sheet of this.rolled) sheet.kept = chance.keep(sheet.rolled);
  }

  get hasEffects(): boolean {
    return this.scene.effects.any;
  }

  get round(): number {
    return this.scene.state[ROUND];
  }

  set round(round: number) {
    this.scene.state[ROUND] = round;
  }

  /** Injuries are counted for First Aid alone, which the dying do not need them for. */
  get key(): Key {
    if (this.known) return this.known;
    const { characters, region } = this.scene;
    const treats = characters.some(({ spec }) => ordersOf(spec).includes("first aid"));
    const injuries = treats ? [] : characters.map(({ sheet }) => sheet.region.start + INJURIES);
    return (this.known = keyToAll(this.trial.state).without([region.start + ROUND, ...injuries]));
  }

  start(): void {
    startTrial(this.trial, this.rolled);
  }

  step(): boolean {
    this.scene.play(true);
    return this.scene.phase !== Phase.Done;
  }

  playOut(): void {
    this.scene.play(false);
  }

  isOrdinary(round: number): boolean {
    return round === AFTER_THE_ROUNDS || round > this.lastOddRound;
  }

  abstract whyUnsolvable(): string | undefined;
}
