import type { Arm, Blow } from "../character/arm.js";
import { Difficulty } from "../dice/levels.js";
import type { Fighter } from "./fighter.js";

const FEET_A_YARD = 3;

function baseRange(shooter: Fighter, arm: Arm): number {
  const { range } = arm.ranged!;
  return range === "throw" ? Math.floor(shooter.sheet.str.value / 5) : range;
}

export function furthestShot(shooter: Fighter, arm: Arm): number {
  return arm.ranged!.bands.at(-1)?.range ?? 4 * baseRange(shooter, arm);
}

/** Buckshot's bands change the damage, not the difficulty. */
export function difficultyAt(shooter: Fighter, arm: Arm, yards: number): Difficulty {
  const range = baseRange(shooter, arm);
  if (yards <= range || arm.bands.length > 0) return Difficulty.Regular;
  return yards <= 2 * range ? Difficulty.Hard : Difficulty.Extreme;
}

export function blowAt(arm: Arm, yards: number): Blow {
  const { bands } = arm.ranged!;
  for (let band = 0; band < bands.length; band++) if (yards <= bands[band]!.range) return arm.bands[band]!;
  return arm.blow;
}

export function isPointBlank(shooter: Fighter, yards: number): boolean {
  return FEET_A_YARD * yards <= Math.floor(shooter.sheet.dex.value / 5);
}
