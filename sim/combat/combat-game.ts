import { Sampler } from "../dice/sampler.js";
import type { Character } from "../rules/character.js";
import { MindScore, MOST_BOUTS } from "../rules/mind-score.js";
import { canBeShaken } from "../rules/sanity.js";
import type { Trial } from "../rules/trial.js";
import type { Combat } from "../scenario/combat.js";
import { MYTHOS_SKILL } from "../scenario/skills.js";
import { BOUT_ROUNDS, CHARACTER, SAN } from "../state/slots.js";
import type { Run } from "../state/state.js";
import { firstChangeOfPolicy } from "../tactics/policy.js";
import { CombatScore } from "./combat-score.js";
import { EncounterGame, onItsOwn } from "./encounter-game.js";
import { AFTER_THE_ROUNDS } from "../state/values.js";
import { ordersOf } from "./features.js";
import { Fight, type FightSurroundings } from "./fight.js";
import { whyUnsolvable } from "./unsolvable.js";

/** A combat scenario: one fight, and its metrics. */
export class CombatGame extends EncounterGame<Fight> {
  private readonly policiesChangeAt: number;

  constructor(combat: Combat, trial: Trial, flightsFrom: FightSurroundings["flightsFrom"]) {
    const self: { game?: CombatGame } = {};
    super(new Fight(combat, trial, { ...onItsOwn(trial), flightsFrom, situation: () => self.game!.key.hash() }));
    self.game = this;
    const { scene: fight, scoresheet } = this;
    const { usage } = fight.effects;
    this.policiesChangeAt = firstChangeOfPolicy(fight.characters);
    const { changesMinds } = fight;
    const minded = changesMinds
      ? fight.characters.filter(({ spec }) => canBeShaken(spec))
      : fight.sights.map(({ viewer }) => viewer);
    const treats = fight.characters.some(({ spec }) => ordersOf(spec).includes("psychoanalysis"));
    const isKeyed = !(trial.chance instanceof Sampler) || fight.characters.some(({ policy }) => policy);
    const readsMinds = usage.mentions("san", "mythos", "insane") || trial.skills.has(MYTHOS_SKILL);
    const mindsStayInPlay = !isKeyed || changesMinds || treats || usage.steps.has("trigger") || readsMinds;
    const minds: MindScore[] = [];
    const recordMinds = (): void => {
      for (let at = 0; at < minds.length; at++) minds[at]!.record();
    };
    // As early as can be, and then wiped, so that the solver need not carry them through the fight.
    if (!mindsStayInPlay && minded.length > 0) fight.afterSights = wiping(recordMinds, minded);
    trial.state.setUp(() => fight.begin());
    trial.layOut(() => {
      const score = new CombatScore(fight, scoresheet);
      this.roundsReading = score.rounds;
      const asksMidRound =
        fight.uses.shocks ||
        fight.uses.seesBouts ||
        fight.characters.some(({ spec, policy }) => policy ?? spec.now?.bout);
      if (!asksMidRound) this.timers = minded.map(({ sheet }) => sheet.region.start + BOUT_ROUNDS);
      minds.push(...minded.map(({ sheet }) => new MindScore(sheet, scoresheet, MOST_BOUTS)));
      const recordFates = (): void => {
        score.recordFates();
        recordMinds();
      };
      fight.scorer = mindsStayInPlay ? { recordEnd: (round) => score.recordEnd(round), recordFates } : score;
    });
  }

  override isOrdinary(round: number): boolean {
    return super.isOrdinary(round) && (round === AFTER_THE_ROUNDS || round < this.policiesChangeAt);
  }

  whyUnsolvable(): string | undefined {
    return whyUnsolvable(this.scene);
  }
}

function wiping(record: () => void, minded: readonly Character[]): () => void {
  const { familiarities, state } = minded[0]!.trial;
  const runs: Run[] = [];
  state.setUp(() => {
    for (const { region } of minded.map(({ sheet }) => sheet))
      runs.push(
        region.run(SAN, CHARACTER.slots.length),
        ...[...familiarities.values()].map((slot) => region.run(slot, slot + 1)),
      );
  });
  return () => {
    record();
    for (const run of runs) run.restore();
  };
}
