import { EncounterGame, onItsOwn } from "../combat/encounter-game.js";
import { canBeShaken } from "../rules/sanity.js";
import type { Trial } from "../rules/trial.js";
import type { Chase } from "../scenario/chase.js";
import { ChaseScore } from "./chase-score.js";
import { Pursuit } from "./pursuit.js";
import { whyUnsolvable } from "./unsolvable.js";

/** A chase scenario: one chase, and its metrics. */
export class ChaseGame extends EncounterGame<Pursuit> {
  constructor(chase: Chase, trial: Trial) {
    super(new Pursuit(chase, trial, onItsOwn(trial)));
    trial.state.setUp(() => this.scene.begin());
    const minded = this.scene.changesMinds ? this.scene.characters.filter(({ spec }) => canBeShaken(spec)) : [];
    this.scene.scorer = trial.layOut(() => new ChaseScore(this.scene, this.scoresheet, minded));
  }

  whyUnsolvable(): string | undefined {
    return whyUnsolvable(this.scene);
  }
}
