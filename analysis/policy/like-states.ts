import { mayFlee } from "../../sim/combat/features.js";
import type { Fight } from "../../sim/combat/fight.js";
import type { Character } from "../../sim/rules/character.js";
import {
  ACTOR,
  ATTACKS,
  LATE_ATTACKERS,
  CORNERED,
  CURSOR,
  DEFENCES,
  HP,
  INJURIES,
  MAX_HP,
  NOBODY,
  PHASE,
  PRONE,
} from "../../sim/state/slots.js";
import { Phase } from "../../sim/state/values.js";

const ANYONE = -1;

/** The `bit` of each who may still attack in this round. */
function yetToAttack({ state, order }: Fight): number {
  if (state[PHASE] === Phase.Decided) return 0;
  if (state[PHASE] !== Phase.Turns || state[LATE_ATTACKERS] > 0) return ANYONE;
  let bits = 0;
  for (let at = state[CURSOR] - +(state[ACTOR] !== NOBODY); at < order.size; at++) bits |= order.at(at).bit;
  return bits;
}

/** Before a round's first turn it is left lying, since a card may yet give that turn to its foe. */
function raiseNextToAct({ state, order }: Fight): void {
  if (state[PHASE] !== Phase.Turns || state[CURSOR] === 0 || state[ACTOR] !== NOBODY || state[LATE_ATTACKERS] > 0)
    return;
  const next = order.at(state[CURSOR] % order.size);
  if (next.isUp && !next.isHelpless) next.state[PRONE] = 0;
}

/** Defences count only up to being outnumbered, and only until the round's last attack. */
function forgetDefences({ characters }: Fight, attackers: number): void {
  for (let at = 0; at < characters.length; at++) {
    const { state, spareDefences, bit } = characters[at]!;
    const isSafe = spareDefences > 0 || (attackers & ~bit) === 0;
    state[DEFENCES] = isSafe ? 0 : Math.min(state[DEFENCES], state[ATTACKS]);
  }
}

/** One try at First Aid asks only whether there is any. */
function forgetInjuries({ characters }: Fight): void {
  for (let at = 0; at < characters.length; at++) {
    const { state } = characters[at]!;
    state[INJURIES] = +(state[HP] < state[MAX_HP]);
  }
}

function isCornered({ state }: Character): boolean {
  return state[CORNERED] !== 0;
}

/**
 * Makes equal those states of a fight that play alike, by forgetting what cannot bear on its outcome. `treats` is
 * whether anyone may give First Aid more than once.
 */
export function tidierOf(fight: Fight, treats: boolean): () => void {
  const { characters, effects, uses, turnOrder, sights, combat, state } = fight;
  const { usage } = effects;
  const countsDefences = usage.mentions("defences") || usage.changes.has("attacks");
  const attacksInTurn = !uses.delays && !usage.steps.has("attack");
  const standsInTurn = attacksInTurn && !uses.surprise && !usage.mentions("prone");
  const mayBeChased = combat.escape !== undefined && usage.steps.has("exit");
  // What comes between two rounds may keep the first to act from standing up.
  const lastCursor = fight.order.size - +(turnOrder.changes || usage.changes.has("helpless") || mayBeChased);
  // Who is in melee with whom matters only to those who shoot or break away.
  const leavers = characters.filter(({ spec }) => sights.length > 0 || uses.shocks || mayFlee(spec) || spec.now?.bout);
  if (!uses.ranged && leavers.length === 0) fight.melees = undefined;
  const melees = uses.ranged ? undefined : fight.melees;
  return () => {
    if (!countsDefences) forgetDefences(fight, attacksInTurn ? yetToAttack(fight) : ANYONE);
    if (!treats) forgetInjuries(fight);
    if (standsInTurn && state[CURSOR] <= lastCursor) raiseNextToAct(fight);
    if (melees !== undefined && leavers.every(isCornered)) melees.clear();
  };
}
