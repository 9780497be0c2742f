import { isSuccess, Level, rank } from "../dice/levels.js";

/** In the order of the language's `defence`. */
export const enum Defence {
  None,
  Dodge,
  FightBack,
  /** A maneuver of one's own. */
  Counter,
}

/** A dodge wins ties; fighting back loses them. */
export function attackLands(attack: Level, answer: Level, defence: Defence): boolean {
  // One branch, since the processor cannot foresee any on a die.
  return (+isSuccess(attack) & +(attack >= answer + +(defence === Defence.Dodge))) !== 0;
}

/** How two checks are set against each other. */
export interface Contest {
  /** `edge` is the first's skill less the second's. */
  readonly wins: (first: Level, second: Level, edge: number) => boolean;
  /** All that the rule goes on to tell apart. */
  readonly grain: (first: Level, second: Level) => number;
  /** What the second is, where the first is an attack. */
  readonly defence?: Defence;
}

function attackOn(defence: Defence, marginMatters: boolean): Contest {
  const wins = (attack: Level, answer: Level): boolean => attackLands(attack, answer, defence);
  return {
    wins,
    grain: (attack, answer) =>
      wins(attack, answer)
        ? 2 + +(attack >= Level.Extreme) + 2 * +(marginMatters && attack > answer)
        : +isSuccess(answer),
    defence,
  };
}

const DEFENCES = [Defence.None, Defence.Dodge, Defence.FightBack, Defence.Counter];

/** By `Defence`. */
export const ATTACKS_ON = DEFENCES.map((defence) => attackOn(defence, false));
export const MANEUVERS_ON = DEFENCES.map((defence) => attackOn(defence, true));

/** At Extreme range only a critical does extreme damage, so that is told apart too. */
export const HARDEST_ATTACKS_ON = ATTACKS_ON.map(({ wins, grain, defence }): Contest => ({
  wins,
  grain: (attack, answer) => 2 * grain(attack, answer) + +(attack === Level.Critical),
  defence,
}));

/** The higher level wins, then the higher skill. Ruling: a dead heat goes to the second. */
export const HIGHER_LEVEL: Contest = {
  wins: (first, second, edge) => rank(first) > rank(second) || (rank(first) === rank(second) && edge > 0),
  grain: (first, second) => 2 * Math.sign(rank(first) - rank(second)) + +isSuccess(first),
};

/** The same, where the first must also succeed. */
export const HIGHER_SUCCESS: Contest = {
  wins: (first, second, edge) => isSuccess(first) && HIGHER_LEVEL.wins(first, second, edge),
  grain: HIGHER_LEVEL.grain,
};
