import type { Trigger } from "../scenario/sanity.js";
import { ACTIONS, MANIA, MANIAS, OBJECTS, PHOBIA, PHOBIAS, SOOTHED } from "../state/slots.js";
import { Objects } from "../state/values.js";
import type { Character } from "./character.js";

// Phobias and manias: when they rule someone, and what lifts them. Their penalty dice are built-in effects.

export function objectsOf(trigger: Trigger): Objects {
  return (trigger === "mania" ? Objects.None : Objects.Phobia) | (trigger === "phobia" ? Objects.None : Objects.Mania);
}

/** Only the insane hallucinate, and are ruled by their phobias and manias. */
export function isHaunted(who: Character): boolean {
  return who.isInsane && who.state[SOOTHED] === 0;
}

/** Lets the objects in sight take hold, if they can. Called whenever one comes into sight, or a mind gives way. */
export function haunt(who: Character): void {
  const { state } = who;
  if (state[OBJECTS] === Objects.None || !isHaunted(who)) return;
  const phobia = (state[OBJECTS] & Objects.Phobia) !== 0 && state[PHOBIAS] > 0 && state[PHOBIA] === 0;
  const mania = (state[OBJECTS] & Objects.Mania) !== 0 && state[MANIAS] > 0 && state[MANIA] === 0;
  state[PHOBIA] |= +phobia;
  state[MANIA] |= +mania;
  if (phobia || mania) who.witness?.({ type: "triggered", who: who.name, phobia, mania });
}

export function meet(who: Character, objects: Objects): void {
  who.state[OBJECTS] |= objects;
  haunt(who);
}

export function loseSight({ state }: Character): void {
  state[OBJECTS] = state[PHOBIA] = state[MANIA] = 0;
}

/** Ruling: giving in to a mania takes the whole turn, and sates it for the rest of the scene. */
export function indulge(who: Character): void {
  const { state } = who;
  state[OBJECTS] &= ~Objects.Mania;
  state[MANIA] = state[ACTIONS] = 0;
  who.witness?.({ type: "indulges", who: who.name });
}

/** What a passed Psychoanalysis does for the temporarily insane. Ruling: the relief lasts until the next bout. */
export function soothe(who: Character): void {
  const { state } = who;
  state[SOOTHED] = 1;
  state[PHOBIA] = state[MANIA] = 0;
  who.witness?.({ type: "soothed", who: who.name });
}
