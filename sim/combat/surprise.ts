import { passesCheck } from "../character/named-check.js";
import type { Rating } from "../character/sheet.js";
import { Difficulty } from "../dice/levels.js";
import type { Fight } from "./fight.js";
import type { Fighter } from "./fighter.js";

export interface Lookout {
  readonly victim: Fighter;
  readonly skills: readonly { readonly name: string; readonly rating: Rating }[];
  readonly ambushers: readonly Rating[];
}

export function lookoutsIn({ combat, fighters }: Fight): Lookout[] {
  const { surprise } = combat;
  if (!surprise) return [];
  const ambushers = fighters.filter(({ band }) => band.ambushes).map(({ sheet }) => sheet.rating("stealth"));
  return fighters
    .filter(({ band }) => !band.ambushes)
    .map((victim) => ({
      victim,
      ambushers,
      skills: surprise.notice.map((name) => ({ name, rating: victim.sheet.rating(name) })),
    }));
}

/** The clumsiest ambusher sets the difficulty, and any one success will do. */
export function keepWatch(fight: Fight, { victim, skills, ambushers }: Lookout): void {
  if (!victim.isUp) return;
  let stealth = ambushers[0]!.value;
  for (const { value } of ambushers) stealth = Math.min(stealth, value);
  const difficulty = stealth < 50 ? Difficulty.Regular : stealth < 90 ? Difficulty.Hard : Difficulty.Extreme;
  fight.witness?.({ type: "keeps watch", who: victim.name });
  let noticed = false;
  for (const { name, rating } of skills)
    noticed ||= passesCheck(victim.who, victim.streams.for(name), rating, difficulty, 0 - victim.who.dread);
  victim.stance.unaware = !noticed;
  fight.witness?.({ type: "notices", who: victim.name, noticed });
}
