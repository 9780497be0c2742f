import { die } from "../dice/rollable.js";
import { INVOLUNTARY_ACTIONS } from "../events/sanity.js";
import { BOUTS, type Bout } from "../scenario/position.js";
import {
  BOUT_ROUNDS,
  DISABLED,
  HP,
  IN_BOUT,
  MADNESS,
  MANIA,
  MANIAS,
  PHOBIA,
  PHOBIAS,
  REFLEX,
  SAN,
} from "../state/slots.js";
import { isDead, Madness, Reflex, Status } from "../state/values.js";
import type { Character } from "./character.js";
import { depart, faint, letGo, loseFocus, rejoin } from "./exit.js";
import { haunt } from "./obsession.js";
import { Shaken, shock, type Horror } from "./sanity.js";

const BOUT_LENGTH = die(10);

/** In the order of `INVOLUNTARY_ACTIONS`. */
const REFLEXES = [Reflex.None, Reflex.None, Reflex.LoseTurn, Reflex.LoseTurn, Reflex.LashOut];

const MADNESSES: Partial<Record<Bout, Madness>> = {
  violence: Madness.Violent,
  paranoia: Madness.Passive,
  "mistaken identity": Madness.Passive,
  faint: Madness.Fainted,
  panic: Madness.Panicked,
  hysterics: Madness.Passive,
};

/** Rolls what form a bout takes. A phobia or mania is kept for good. */
function drawBout(who: Character): Bout {
  const at = who.chance.lot(who.streams.madness, BOUTS.length);
  who.state[PHOBIAS] += +(BOUTS[at] === "phobia");
  who.state[MANIAS] += +(BOUTS[at] === "mania");
  return BOUTS[at]!;
}

/** Where there are no rounds, a bout is over before anything else happens. */
export function sumUpBout(who: Character): void {
  const bout = drawBout(who);
  who.state[IN_BOUT] = 0;
  who.witness?.({ type: "bout summed up", who: who.name, bout });
}

/** A shock, played out as the scene has it. Ruling: in a fight one left with no SAN is out of it, as subdued. */
export function frighten(who: Character, horror: Horror): void {
  const { state } = who;
  if (who.isUnshakable || state[SAN] === 0 || who.status === Status.Absent || isDead(who.status)) return;
  const shaken = shock(who, horror);
  if (!who.isUp || who.scene.kind === "quiet") return shaken & Shaken.Bout ? sumUpBout(who) : undefined;
  if (state[SAN] === 0) {
    state[IN_BOUT] = 0;
    return depart(who, Status.Subdued);
  }
  if (shaken & Shaken.Failed) {
    const at = who.chance.lot(who.streams.madness, INVOLUNTARY_ACTIONS.length);
    who.witness?.({ type: "involuntary", who: who.name, action: INVOLUNTARY_ACTIONS[at]! });
    if (REFLEXES[at] !== Reflex.None) state[REFLEX] = REFLEXES[at]!;
  }
  if (shaken & Shaken.Bout) {
    const bout = drawBout(who);
    const rounds = who.chance.roll(who.streams.bout, BOUT_LENGTH);
    who.witness?.({ type: "bout", who: who.name, bout, rounds });
    beginBout(who, bout, rounds);
    haunt(who);
  }
}

/** A phobia or mania has its object present, so it lasts the whole fight. */
export function beginBout(who: Character, bout: Bout, rounds: number): void {
  const { state } = who;
  const madness = (state[MADNESS] = MADNESSES[bout] ?? Madness.None);
  // A bout's length matters only while it has an effect, shields from a later loss, or is asked about.
  const { shocks, seesBouts } = who.scene.uses;
  state[BOUT_ROUNDS] = madness !== Madness.None || bout === "disability" || shocks || seesBouts ? rounds : 0;
  state[IN_BOUT] = +(state[BOUT_ROUNDS] > 0);
  if (bout === "amnesia") state[REFLEX] = Reflex.LoseTurn;
  else if (bout === "disability") state[DISABLED] = 1;
  else if (bout === "phobia") state[PHOBIA] = 1;
  else if (bout === "mania") state[MANIA] = 1;
  else if (bout === "faint") faint(who);
  else {
    letGo(who);
    loseFocus(who);
  }
}

/** A friend who was holding it back lets go. */
export function endBout(who: Character): void {
  const { state, heldBy } = who;
  if (state[MADNESS] === Madness.Fainted && who.status === Status.Unconscious && state[HP] > 0) rejoin(who);
  if (who.isUp) who.witness?.({ type: "bout ends", who: who.name });
  if (heldBy?.side === who.side) letGo(heldBy);
  state[MADNESS] = state[BOUT_ROUNDS] = state[DISABLED] = state[IN_BOUT] = 0;
}
