import type { Fall, Slayer } from "../events/character.js";
import {
  ACTIONS,
  AIMED,
  DYING,
  CASTING,
  CASTING_ROUNDS,
  DIVED,
  FAILED_BREAKS,
  HELD_BY,
  HOLDING,
  HP,
  LUCK_TO_STAY_UP,
  MAX_HP,
  NOBODY,
  PRONE,
  RUNNING,
  STATUS,
  STATUS_ELSEWHERE,
} from "../state/slots.js";
import { isDead, isDying, Status } from "../state/values.js";
import { Fact } from "./cause.js";
import type { Character } from "./character.js";

/** The one way out of a fight, and from one way of being out to another. True where it was in the fight until now. */
export function leave(who: Character, status: Status): boolean {
  const { state, scene } = who;
  const wasUp = who.isUp;
  state[STATUS] = status;
  if (isDying(status)) scene.state[DYING] |= who.bit;
  if (!wasUp) return false;
  scene.remove(who);
  state[ACTIONS] = 0;
  if (scene.uses.troubles) untangle(who);
  return true;
}

/** Ends what held only while it was in the fight. */
function untangle(who: Character): void {
  const { state, scene } = who;
  if (state[HOLDING] !== NOBODY) letGo(who);
  if (state[HELD_BY] !== NOBODY) letGo(who.heldBy!);
  loseFocus(who);
  state[DIVED] = state[RUNNING] = 0;
  if (scene.bonds.length > 0) endBonds(who);
}

function endBonds({ scene: { bonds, characters }, place }: Character): void {
  for (const { condition, source } of bonds)
    for (const { state } of characters) if (state[source] === place + 1) state[condition] = state[source] = 0;
}

/** And the one way back in. */
export function rejoin(who: Character): void {
  if (who.isUp) return;
  who.state[STATUS] = Status.Up;
  who.scene.readmit(who);
}

/** Keeps one out of a scene that has yet to be mustered. */
export function keepAway({ state }: Pick<Character, "state">): void {
  if (state[STATUS] === Status.Absent) return;
  state[STATUS_ELSEWHERE] = state[STATUS];
  state[STATUS] = Status.Absent;
}

export function bringBack({ state }: Pick<Character, "state">): void {
  if (state[STATUS] !== Status.Absent) return;
  state[STATUS] = state[STATUS_ELSEWHERE];
  state[STATUS_ELSEWHERE] = 0;
}

/** Leaves on its own feet. */
export function depart(who: Character, status: Status.Fled | Status.Subdued): void {
  who.witness?.({ type: status === Status.Fled ? "flees" : "subdued", who: who.name });
  leave(who, status);
}

/** The same, where it may be pursued. */
export function runAway(who: Character): void {
  depart(who, Status.Fled);
  who.scene.hearOfFlight(who);
}

/** It has left by a way that nobody can follow. */
export function hasVanished({ state, trial, status }: Character): boolean {
  return trial.vanished !== undefined && status === Status.Fled && state[trial.vanished] !== 0;
}

/** Whoever calls this, or `die`, goes on to `mourn` once the rest of its rule is played. */
export function fall(who: Character, status: Status, how: Fall, slayer?: Slayer): boolean {
  who.state[PRONE] = 1;
  who.state[LUCK_TO_STAY_UP] = 0;
  who.witness?.({ type: "falls", who: who.name, how, ...slayer });
  return leave(who, status);
}

export function die(who: Character, how: "killed" | "dead" | "abandoned", slayer?: Slayer): boolean {
  if (who.on.death !== undefined && cheatsDeath(who)) return fall(who, Status.Stable, "unconscious");
  return fall(who, how === "killed" ? Status.Killed : Status.Dead, how, slayer);
}

function cheatsDeath(who: Character): boolean {
  const { pending } = who.trial;
  pending.survives = 0;
  who.on.death!.fire(who.scene.nobody, pending);
  if (pending.survives <= 0) return false;
  who.state[HP] = Math.min(pending.survives, who.state[MAX_HP]);
  return true;
}

/** Tells the effects that one has been felled out of the fight, or has died, or both. */
export function mourn(who: Character, by: Character, felled: boolean, died: boolean): void {
  const { keeper } = who.scene;
  const { mourners, bereaved } = who.side;
  if (felled) {
    who.hear(who.on.down, by);
    keeper.hear(keeper.on.down, who);
    for (let at = 0; at < mourners.length; at++) {
      const { one, hook } = mourners[at]!;
      if (one.isUp && hook.mayHold(Fact.None)) one.hear(hook, who);
    }
  }
  if (bereaved.length > 0 && died) for (const one of bereaved) if (one.isUp) one.hear(one.on["ally dies"], who);
}

/** Unconscious, by anything but a wound. */
export function faint(who: Character, by = who.scene.nobody): void {
  if (fall(who, Status.Unconscious, "unconscious") && who.scene.uses.falls) mourn(who, by, true, false);
}

/** Dead, by anything but one blow. */
export function perish(who: Character, how: "dead" | "abandoned", by = who.scene.nobody, effect?: string): void {
  const felled = die(who, how, effect === undefined ? undefined : { by: by.name, with: effect });
  if (who.scene.uses.falls) mourn(who, by, felled, isDead(who.status));
}

export function loseFocus({ state }: Character): void {
  state[AIMED] = state[CASTING] = state[CASTING_ROUNDS] = 0;
}

export function takeHold(holder: Character, held: Character): void {
  holder.state[HOLDING] = held.place + 1;
  held.state[HELD_BY] = holder.place + 1;
  loseFocus(held);
}

export function letGo(holder: Character): void {
  const held = holder.holding;
  if (!held) return;
  holder.state[HOLDING] = held.state[HELD_BY] = NOBODY;
  held.state[FAILED_BREAKS] = 0;
  if (held.isUp) holder.witness?.({ type: "lets go", who: holder.name, target: held.name });
}
