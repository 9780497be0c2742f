import { Difficulty } from "../dice/levels.js";
import type { Part } from "../effects/start.js";
import { Purpose } from "../rules/check.js";
import type { Scene } from "../rules/scene.js";
import type { Surprise } from "../scenario/combat.js";
import { UNAWARE } from "../state/slots.js";

/** For each victim of an ambush. The clumsiest ambusher who is there sets the difficulty, and any one success will do. */
export function watchParts({ characters, trial, witness }: Scene, { by, notice }: Surprise): Part[] {
  const ambushers = characters.filter(({ side }) => side.name === by);
  const stealth = trial.rating("stealth");
  return characters
    .filter(({ side }) => side.name !== by)
    .map((victim) => {
      const checks = notice.map((skill) => victim.check(skill, Purpose.Notice));
      return () => {
        if (!victim.isUp) return;
        let least = Infinity;
        for (const one of ambushers) if (one.isUp) least = Math.min(least, one.state[stealth]);
        const difficulty = least < 50 ? Difficulty.Regular : least < 90 ? Difficulty.Hard : Difficulty.Extreme;
        witness?.({ type: "keeps watch", who: victim.name });
        const noticed = checks.some((check) => check.at(difficulty).passes());
        victim.state[UNAWARE] = +!noticed;
        witness?.({ type: "notices", who: victim.name, noticed });
      };
    });
}
