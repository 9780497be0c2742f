import type { Grain } from "../dice/chance.js";
import { isSuccess, Level } from "../dice/levels.js";
import { die } from "../dice/rollable.js";
import type { Character } from "../rules/character.js";
import { Purpose } from "../rules/check.js";
import { leave, rejoin } from "../rules/exit.js";
import { heal, lingerOn, playAftermath, Remedy } from "../rules/healing.js";
import { regainMagic } from "../rules/magic.js";
import { isPastHelp } from "../rules/sanity.js";
import type { Scene } from "../rules/scene.js";
import { HP, INJURIES, MAJOR_WOUND, MAX_HP, STATUS, type CharacterSlot } from "../state/slots.js";
import { Lifetime } from "../state/state.js";
import { isDying, isGone, Status } from "../state/values.js";
import { HOURS_A_DAY } from "./time.js";

export const HOURS_A_WEEK = 7 * HOURS_A_DAY;
const WEEK: Grain = (level) => +isSuccess(level) + +(level >= Level.Extreme);
const [D3, TWO_D3] = [die(3), die(3, 2)];

/** One who is stable with hit points has cheated death, and needs no Medicine. */
function isInDanger({ status, state }: Character): boolean {
  return status === Status.Stable && state[HP] === 0;
}

function canMend(who: Character): boolean {
  return !isGone(who.status) && !isDying(who.status) && !isInDanger(who);
}

/** Plays out those whom a quiet scene has left dying, as after a fight. */
export function tendAnyDying(scene: Scene): void {
  if (!scene.characters.some(({ status }) => isDying(status))) return;
  retireTheMad(scene);
  while (playAftermath(scene));
}

/** Ruling: the permanently insane can do nothing for the rest. */
function retireTheMad({ characters }: Scene): void {
  for (const one of characters) if (one.isUp && isPastHelp(one.sheet)) leave(one, Status.Unconscious);
}

/** What time does for the party's wounds, in a rest or between a timeline's events. */
export class Healing {
  /** Hours of healing since the last point or weekly check, and whether they count towards a weekly check. */
  private readonly hours: CharacterSlot;
  private readonly areWeekly: CharacterSlot;

  constructor(
    private readonly scene: Scene,
    private readonly hasDoctor: boolean,
  ) {
    const { trial } = scene;
    trial.rating("medicine");
    this.hours = trial.slot("hours of healing", Lifetime.Story);
    this.areWeekly = trial.slot("healing a major wound", Lifetime.Story);
  }

  /** The stabilised see every hour out. Only those who are named go on to heal. */
  pass(hours: number, resting: readonly Character[]): void {
    const { characters } = this.scene;
    for (let hour = 0; hour < hours && characters.some(isInDanger); hour++) this.passHour();
    for (let at = 0; at < resting.length; at++) this.mend(resting[at]!, hours);
  }

  /** Ruling: Medicine takes the hour, so it is rolled first. Whoever is best at it treats each in turn. */
  private passHour(): void {
    const { scene } = this;
    const medicine = scene.trial.rating("medicine");
    lingerOn(scene);
    retireTheMad(scene);
    for (const patient of scene.characters.filter(isInDanger)) {
      const able = scene.characters.filter(({ isUp, state }) => isUp && state[medicine] > 0);
      const [surgeon] = able.toSorted((a, b) => b.state[medicine] - a.state[medicine]);
      if (this.hasDoctor) scene.witness?.({ type: "doctored", who: patient.name });
      else if (surgeon) scene.witness?.({ type: "operates", who: surgeon.name, patient: patient.name });
      if (this.hasDoctor || surgeon?.check("medicine").against(patient).passes()) {
        patient.state[STATUS] = Status.Unconscious;
        const points = patient.chance.roll(patient.streams.for("healing"), D3);
        tellOfGain(patient, heal(patient, points, Remedy.Medicine), true);
        comeRound(patient);
        continue;
      }
      scene.witness?.({ type: "holds on", who: patient.name });
      if (patient.check("con", Purpose.Dying).passes()) continue;
      leave(patient, Status.Dying);
      scene.witness?.({ type: "relapses", who: patient.name });
    }
    tendAnyDying(scene);
  }

  /** A point a day, or a check a week with a major wound; and a magic point an hour. Odd hours add up over rests. */
  private mend(who: Character, hours: number): void {
    const { state } = who;
    if (!canMend(who) || isPastHelp(who.sheet)) return;
    const { hours: clock, areWeekly } = this;
    // It is now too late for First Aid.
    state[INJURIES] = 0;
    regainMagic(who, hours);
    if (state[MAJOR_WOUND] > state[areWeekly]) state[clock] = 0;
    state[clock] += hours;
    for (; state[MAJOR_WOUND] !== 0 && state[clock] >= HOURS_A_WEEK; state[clock] -= HOURS_A_WEEK) convalesce(who);
    state[areWeekly] = state[MAJOR_WOUND];
    if (state[MAJOR_WOUND] === 0) {
      const days = Math.floor(state[clock] / HOURS_A_DAY);
      if (days > 0 && state[HP] < state[MAX_HP]) tellOfGain(who, restFor(who, days), false);
      state[clock] = state[HP] === state[MAX_HP] ? 0 : state[clock] - days * HOURS_A_DAY;
    }
    comeRound(who);
  }
}

/** Effects hear of each day apart, so that it makes no difference how a rest is cut up. Gives what was regained. */
function restFor(who: Character, days: number): number {
  if (who.on.heal === undefined) return heal(who, days, Remedy.Rest);
  let gain = 0;
  for (let day = 0; day < days && who.state[HP] < who.state[MAX_HP]; day++) gain += heal(who, 1, Remedy.Rest);
  return gain;
}

/** Ruling: "regaining half one's hit points" is healing up to half the maximum, or past it. */
function convalesce(who: Character): void {
  const { state, streams, chance, witness } = who;
  witness?.({ type: "convalesces", who: who.name });
  const level = who.check("con").attempt(0, WEEK);
  if (!isSuccess(level)) return;
  const points = chance.roll(streams.for("healing"), level >= Level.Extreme ? TWO_D3 : D3);
  tellOfGain(who, heal(who, points, Remedy.Rest), true);
  comeRound(who);
  if (level < Level.Extreme && 2 * state[HP] < state[MAX_HP]) return;
  state[MAJOR_WOUND] = 0;
  witness?.({ type: "wound closes", who: who.name });
}

function tellOfGain(who: Character, gain: number, weekly: boolean): void {
  who.witness?.({ type: "heals", who: who.name, gain, hp: who.state[HP], weekly });
}

/** One who has run off comes back, too. */
function comeRound(who: Character): void {
  const { status } = who;
  if (who.isUp || who.state[HP] === 0 || !canMend(who)) return;
  rejoin(who);
  if (status !== Status.Fled) who.witness?.({ type: "comes round", who: who.name });
}
