import { compile } from "../../sim/compile.js";
import type { Character } from "../../sim/rules/character.js";
import type { CombatGame } from "../../sim/combat/combat-game.js";
import type { Fight } from "../../sim/combat/fight.js";
import { ROLL_BITS, type Check, type ContestGrain, type Grain, type Stream } from "../../sim/dice/chance.js";
import { average, fixed, type Dice } from "../../sim/dice/dice.js";
import { Enumerator } from "../../sim/dice/enumerator.js";
import type { Rollable } from "../../sim/dice/rollable.js";
import type { TrialEvent } from "../../sim/events/trial.js";
import { Refusal } from "../../sim/refusal.js";
import { CHARACTERISTICS } from "../../sim/scenario/skills.js";
import type { CombatScenario } from "../../sim/scenario/combat.js";
import type { Combatant } from "../../sim/scenario/combatant.js";
import { Phase } from "../../sim/state/values.js";
import type { Estimate } from "../metrics/result.js";
import { reasonIn } from "../policy/best.js";
import { recast } from "../policy/recast.js";
import { exactly } from "../statistics/intervals.js";

/** With whatever is rolled at its average, and no Luck to spend. */
export function typical(one: Combatant): Combatant {
  const usual = (dice: Dice): Dice => fixed(Math.round(average(dice)));
  return {
    ...one,
    ...Object.fromEntries(CHARACTERISTICS.map((name) => [name, usual(one[name])])),
    skills: Object.fromEntries(Object.entries(one.skills).map(([name, dice]) => [name, usual(dice)])),
    tactics: { ...one.tactics, luckLimit: 0 },
  };
}

const MIDDLING_ROLL = 50;

/** Until a deed is played, every die falls in the middle. */
class RehearsalDice extends Enumerator {
  triesAll = false;

  override check(check: Check, grain: Grain): number {
    return this.triesAll ? super.check(check, grain) : MIDDLING_ROLL;
  }

  override contest(first: Check, second: Check, grain: ContestGrain): number {
    return this.triesAll ? super.contest(first, second, grain) : (MIDDLING_ROLL << ROLL_BITS) | MIDDLING_ROLL;
  }

  override roll(stream: Stream, dice: Rollable): number {
    return this.triesAll ? super.roll(stream, dice) : Math.round(average(dice));
  }

  override lot(stream: Stream, choices: number): number {
    return this.triesAll ? super.lot(stream, choices) : 0;
  }
}

/** The fight before its first blow, with nobody frightened, for playing one deed with every outcome and seeing what is told of it. */
export class Rehearsal {
  readonly fight: Fight;
  private readonly game: CombatGame;
  private readonly enumerator = new RehearsalDice();
  private events: TrialEvent[] = [];

  constructor(scenario: CombatScenario) {
    const witness = (event: TrialEvent): void => void this.events.push(event);
    const calm = { ...scenario, rules: { ...scenario.rules, sanityInCombat: false } };
    this.game = compile(recast(calm, typical), this.enumerator, witness);
    this.fight = this.game.scene;
    this.game.start();
  }

  /** Goes on to where the turns begin: past counters, `start`, `now` and `round start`. */
  takeUp(): this {
    while (this.fight.phase === Phase.Opening || this.fight.phase === Phase.RoundStart) this.game.step();
    return this;
  }

  fighter(name: string): Character {
    return this.fight.characterNamed(name);
  }

  /** The exact average of each gauge, summed over the events of the deed. */
  expect<Name extends string>(
    deed: () => void,
    gauges: Readonly<Record<Name, (event: TrialEvent) => number | boolean>>,
  ): Record<Name, Estimate> {
    const names = Object.keys(gauges) as Name[];
    const sums = names.map(() => 0);
    const { words } = this.game.trial.state;
    const before = words.slice();
    this.enumerator.triesAll = true;
    do {
      this.events = [];
      try {
        deed();
      } catch (error) {
        throw new Refusal(`Cannot work out one exchange: ${reasonIn(error)}.`);
      }
      const chance = this.enumerator.weight();
      for (const event of this.events) names.forEach((name, at) => (sums[at]! += chance * Number(gauges[name](event))));
      words.set(before);
      this.game.trial.wrapUp();
    } while (this.enumerator.advance());
    const estimates = names.map((name, at) => [name, exactly(Number(sums[at]!.toPrecision(12)))]);
    return Object.fromEntries(estimates) as Record<Name, Estimate>;
  }
}

export function landed(event: TrialEvent): boolean {
  return event.type === "verdict" && (event.verdict === "landed" || event.verdict === "extreme");
}

export function repelled(event: TrialEvent): boolean {
  return event.type === "verdict" && event.verdict === "repelled";
}
