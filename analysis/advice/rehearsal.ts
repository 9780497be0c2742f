import { compile } from "../../sim/compile.js";
import type { Character } from "../../sim/rules/character.js";
import type { CombatGame } from "../../sim/combat/combat-game.js";
import type { Fight } from "../../sim/combat/fight.js";
import { average, fixed, type Dice } from "../../sim/dice/dice.js";
import { Enumerator } from "../../sim/dice/enumerator.js";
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

/** The fight before its first blow, for playing one deed with every outcome and seeing what is told of it. */
export class Rehearsal {
  readonly fight: Fight;
  private readonly game: CombatGame;
  private readonly enumerator = new Enumerator();
  private events: TrialEvent[] = [];

  constructor(scenario: CombatScenario) {
    const witness = (event: TrialEvent): void => void this.events.push(event);
    this.game = compile(recast(scenario, typical), this.enumerator, witness);
    this.fight = this.game.scene;
    this.game.start();
  }

  /** Lays everyone's `now`, and goes on to where the turns begin, by the first outcome of whatever is rolled. */
  takeUp(): this {
    while (this.fight.phase === Phase.Opening) this.game.step();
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
    do {
      this.events = [];
      try {
        deed();
      } catch (error) {
        throw new Refusal(`Cannot work out one exchange: ${reasonIn(error)}.`);
      }
      const chance = this.enumerator.weight();
      for (const event of this.events) names.forEach((name, at) => (sums[at]! += chance * Number(gauges[name](event))));
      this.game.start();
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
