import { EncounterGame } from "../../sim/combat/encounter-game.js";
import type { Encounter } from "../../sim/combat/encounter.js";
import { Fight } from "../../sim/combat/fight.js";
import { compile } from "../../sim/compile.js";
import { Narrator } from "../../sim/dice/narrator.js";
import type { Game } from "../../sim/rules/game.js";
import type { Scenario } from "../../sim/scenario/scenario.js";
import { ACTOR, NOBODY } from "../../sim/state/slots.js";
import { Phase } from "../../sim/state/values.js";
import { withPolicies } from "../policy/best.js";

/** A stretch of a replay: the opening, one turn, what happens between turns, or a story's scene. */
export interface Stretch {
  /** As the stretch leaves it. */
  readonly game: Game;
  /** The state as it began. */
  readonly before: Int32Array;
  /** Its events in the replay, from the first up to the one past its last. */
  readonly from: number;
  readonly to: number;
  /** Whose turn it is. */
  readonly who?: string;
  /** Left out of the opening, the aftermath and a story. */
  readonly round?: number;
  /** It comes before the round's first turn. */
  readonly opensRound: boolean;
  /** It is part of the pursuit of those who fled. */
  readonly inPursuit: boolean;
  readonly isLast: boolean;
}

/** Plays a trial as `replayTrial` does, and stops after each stretch in which anything is told. */
export function* stretchesOf(scenario: Scenario, seed: number, trial: number): Generator<Stretch> {
  let told = 0;
  let who: string | undefined;
  const witness = (): void => {
    told++;
    if (scene && scene.state[ACTOR] !== NOBODY) who ??= scene.characterIn(scene.state[ACTOR]).name;
  };
  const narrator = new Narrator(seed, witness);
  const game: Game = compile(withPolicies(scenario), narrator, witness);
  const scene = game instanceof EncounterGame ? (game as EncounterGame<Encounter>).scene : undefined;
  narrator.begin(trial);
  game.start();
  for (let from = 0, goesOn = true; goesOn; from = told) {
    const before = game.trial.state.words.slice();
    const round = scene && scene.phase !== Phase.Opening && !scene.isDecided ? scene.round : undefined;
    const opensRound = scene?.phase === Phase.RoundStart;
    const inPursuit = scene instanceof Fight && scene.isRacing;
    who = undefined;
    do goesOn = game.step();
    while (goesOn && scene && (scene.phase === Phase.Opening || scene.state[ACTOR] !== NOBODY));
    if (told > from || !goesOn)
      yield { game, before, from, to: told, who, round, opensRound, inPursuit, isLast: !goesOn };
  }
}
