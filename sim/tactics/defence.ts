import type { Character } from "../rules/character.js";
import { Defence } from "../rules/opposed.js";
import { DIVED, UNAWARE } from "../state/slots.js";
import { isWorthTrying } from "./target.js";

function canReact(who: Character): boolean {
  return who.state[UNAWARE] === 0 && !who.isHelpless;
}

/** The defender chooses before seeing the roll. */
export function chooseDefence(defender: Character, attacker: Character): Defence {
  const { usualDefence, policy } = defender;
  if (defender.scene.uses.troubles) {
    const { counter } = defender.tactics;
    if (!canReact(defender)) return Defence.None;
    // Until its next turn, one who has dived for cover may only dodge.
    if (defender.state[DIVED] !== 0) return usualDefence === Defence.None ? Defence.None : Defence.Dodge;
    if (counter !== undefined && isWorthTrying(counter, defender, attacker)) return Defence.Counter;
  }
  return policy !== undefined && policy(defender, attacker) ? Defence.Dodge : usualDefence;
}

/** Ruling: whoever defends at all dodges what is thrown or driven at it. */
export function triesToDodge(target: Character, atTheWheel = false): boolean {
  return (
    target.isUp && canReact(target) && (atTheWheel || !target.spec.noDodge) && target.usualDefence !== Defence.None
  );
}

export function divesForCover(target: Character): boolean {
  return target.tactics.dive && canReact(target) && !target.spec.noDodge && !target.heldBy && !target.holding;
}
