import { LIMITS } from "../limits.js";
import {
  CARRIED_BY,
  DYING,
  HP,
  INJURIES,
  KNOCKED_OUT,
  LUCK_TO_STAY_UP,
  MADNESS,
  MAX_HP,
  STATUS,
  STILL_TO_COME,
} from "../state/slots.js";
import { Lifetime } from "../state/state.js";
import { isDying, Madness, Status } from "../state/values.js";
import type { Character } from "./character.js";
import { payToStayUp } from "./damage.js";
import { perish, rejoin } from "./exit.js";
import type { Scene, Side } from "./scene.js";

/** In the order of the language's `how`. */
export const enum Remedy {
  Effect,
  FirstAid,
  Medicine,
  Rest,
}

/** Every hit point that anyone regains goes through here. Gives how many it did. */
export function heal(who: Character, amount: number, how: Remedy, by = who.scene.nobody): number {
  const { state } = who;
  if (who.on.heal !== undefined) {
    const { pending } = who.trial;
    pending.amount = amount;
    pending.how = how;
    who.on.heal.fire(by, pending);
    amount = pending.amount;
  }
  const { lentHp } = who.trial;
  const most = state[MAX_HP] + (lentHp === undefined ? 0 : state[lentHp]);
  const gain = Math.max(0, Math.min(amount, most - state[HP]));
  state[HP] += gain;
  if (gain > 0) state[LUCK_TO_STAY_UP] = 0;
  return gain;
}

/** One whose First Aid is 0 does not try. */
export function canGiveFirstAid(medic: Character): boolean {
  return medic.isUp && medic.firstAid.value > 0 && !medic.isBound;
}

/** Ruling: First Aid does not wake the stabilised, the knocked out or one in a faint. */
export function canBeWoken({ state, status }: Character): boolean {
  if (status !== Status.Unconscious || state[INJURIES] <= 0 || state[HP] === state[MAX_HP]) return false;
  return (state[CARRIED_BY] | state[KNOCKED_OUT]) === 0 && state[MADNESS] !== Madness.Fainted;
}

/** First Aid stabilises the dying. On anyone else it restores a point, once an injury, and wakes them. */
export function giveFirstAid(medic: Character, patient: Character): void {
  const { state, witness } = patient;
  witness?.({ type: "first aid", who: medic.name, patient: patient.name });
  if (!medic.firstAid.against(patient).passes() || patient.status >= Status.Dead) return;
  if (isDying(patient.status)) {
    state[STATUS] = Status.Stable;
    return witness?.({ type: "treated", who: patient.name, how: "stable", hp: state[HP] });
  }
  const wakes = patient.status === Status.Unconscious;
  heal(patient, 1, Remedy.FirstAid, medic);
  state[INJURIES]--;
  state[LUCK_TO_STAY_UP] = 0;
  if (wakes && state[HP] > 0) rejoin(patient);
  witness?.({ type: "treated", who: patient.name, how: wakes && patient.isUp ? "woken" : "healed", hp: state[HP] });
}

/** The first place from this one on whose bit is set; past the last character where there is none. */
function nextAmong(bits: number, from: number): number {
  const rest = (bits >>> from) | (bits << (32 - (from & 31)));
  return rest === 0 ? LIMITS.combatants : from + 31 - Math.clz32(rest & -rest);
}

/** The dying roll CON at the end of the round after they fell, and of each one after. True where any are left. */
export function clingToLife(scene: Scene): boolean {
  const { characters, state } = scene;
  const before = state[DYING];
  if (before === 0) return false;
  state[DYING] = 0;
  for (let at = nextAmong(before, 0); at < characters.length; at = nextAmong(before | state[DYING], at + 1)) {
    const one = characters[at]!;
    if (one.state[CARRIED_BY] !== 0 && isDying(one.status)) tendOnTheRun(one);
    const { status } = one;
    if (status === Status.NewlyDying) one.state[STATUS] = Status.Dying;
    else if (status === Status.Dying && !one.stayAlive.passes() && isDying(one.status)) perish(one, "dead");
    if (isDying(one.status)) state[DYING] |= one.bit;
  }
  return state[DYING] !== 0;
}

/** Ruling: one who has been carried off has a try a round from the best medic of those who got away. */
function tendOnTheRun(patient: Character): void {
  const away = patient.side.members.filter(({ status, state }) => status === Status.Fled && state[CARRIED_BY] === 0);
  const [medic] = away.toSorted((one, other) => other.firstAid.value - one.firstAid.value);
  if (medic && medic.firstAid.value > 0) giveFirstAid(medic, patient);
}

function hasMedic({ members, standing }: Side): boolean {
  for (let at = 0; standing > 0 && at < members.length; at++) if (canGiveFirstAid(members[at]!)) return true;
  return false;
}

/** Ruling: with no ally to tend them the dying die, or under `tended` are looked after by those left on the field. */
function carersOf({ side, scene }: Character): Side | undefined {
  if (hasMedic(side)) return side;
  if (!scene.tendsLosers || side.state[STILL_TO_COME] > 0) return undefined;
  const { winner } = scene;
  const left = winner && winner.standing > 0 ? [winner] : scene.sides.filter(({ standing }) => standing > 0);
  return left.length === 1 && hasMedic(left[0]!) ? left[0] : undefined;
}

/** False where no side that has anyone dying has anyone up, and nobody looks after another side's. */
export function mayAnyBeTended({ sides, state, tendsLosers }: Scene): boolean {
  let bits = tendsLosers ? -1 : 0;
  for (let at = 0; at < sides.length; at++) bits |= sides[at]!.bits & (0 - +(sides[at]!.standing > 0));
  return (state[DYING] & bits) !== 0;
}

/** One try, on the first of its own side's dying in turn order, or else on the first of the others in its care. */
export function tendTheDying(medic: Character): void {
  const { order, state, tendsLosers } = medic.scene;
  if ((state[DYING] & (tendsLosers ? -1 : medic.side.bits)) === 0) return;
  let patient: Character | undefined;
  for (let at = 0, { size } = order; at < size; at++) {
    const one = order.at(at);
    if (!isDying(one.status) || one.state[CARRIED_BY] !== 0) continue;
    if (one.side === medic.side || (!patient && carersOf(one) === medic.side)) patient = one;
    if (one.side === medic.side) break;
  }
  if (patient && canGiveFirstAid(medic)) giveFirstAid(medic, patient);
}

/** By the rules alone, one CON roll in a hundred is a fumble. Only an effect can keep anyone dying so long. */
export function lingerOn({ trial }: Scene): void {
  if (++trial.dyingRounds > LIMITS.dyingRounds) trial.pending.refuse("keeps someone dying without end");
}

/** A round for the dying alone, once there is nothing else to do. True where any are left. */
export function playAftermath(scene: Scene): boolean {
  const { order, characters, state } = scene;
  scene.witness?.({ type: "aftermath" });
  lingerOn(scene);
  if (scene.uses.limits) for (const region of scene.counters) region.reset(Lifetime.Round);
  if (scene.rules.luck !== "none") for (const one of characters) if (one.side.mayHaveDying) payToStayUp(one);
  let tended = false;
  for (let at = nextAmong(state[DYING], 0); at < characters.length; at = nextAmong(state[DYING], at + 1)) {
    const one = characters[at]!;
    if (!isDying(one.status)) continue;
    if (one.state[CARRIED_BY] === 0 && carersOf(one) === undefined) perish(one, "abandoned");
    else tended = true;
  }
  if (!tended && !scene.uses.falls) return false;
  for (let at = 0, end = mayAnyBeTended(scene) ? order.size : 0; at < end; at++)
    if (order.placeAt(at) < characters.length && order.at(at).isUp) tendTheDying(order.at(at));
  return clingToLife(scene);
}
