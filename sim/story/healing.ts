import type { Grain } from "../dice/chance.js";
import { isSuccess, Level } from "../dice/levels.js";
import { die } from "../dice/rollable.js";
import type { Character } from "../rules/character.js";
import { Purpose } from "../rules/check.js";
import { leave, rejoin } from "../rules/exit.js";
import { heal, lingerOn, playAftermath, Remedy } from "../rules/healing.js";
import { regainMagic } from "../rules/magic.js";
import type { Scene } from "../rules/scene.js";
import { HOURS_A_DAY } from "../sanity/time.js";
import { HP, INJURIES, MAJOR_WOUND, MAX_HP, STATUS } from "../state/slots.js";
import { isDying, Status } from "../state/values.js";
import { MENDING, MENDING_MAJOR_WOUND, type Member } from "./member.js";

const HOURS_A_WEEK = 7 * HOURS_A_DAY;
const WEEK: Grain = (level) => +isSuccess(level) + +(level >= Level.Extreme);
const [D3, TWO_D3] = [die(3), die(3, 2)];

/** Plays out those whom a quiet scene has left dying, as after a fight. */
export function tendAnyDying(scene: Scene): void {
  if (scene.characters.some(({ status }) => isDying(status))) while (playAftermath(scene));
}

/** What time does for the party's wounds, in a rest or between a timeline's events. */
export class Healing {
  /** `party` is in the order of the scene's characters. */
  constructor(
    private readonly scene: Scene,
    private readonly party: readonly Member[],
    private readonly hasDoctor: boolean,
  ) {
    scene.trial.rating("medicine");
  }

  /** The stabilised see every hour out. Only those who are named go on to heal. */
  pass(hours: number, resting: readonly Character[]): void {
    const { characters } = this.scene;
    for (let hour = 0; hour < hours && characters.some(({ status }) => status === Status.Stable); hour++)
      this.passHour();
    for (let at = 0; at < resting.length; at++) this.mend(resting[at]!, this.party[resting[at]!.place]!, hours);
  }

  /** Ruling: Medicine takes the hour, so it is rolled first. Whoever is best at it treats each in turn. */
  private passHour(): void {
    const { scene } = this;
    const medicine = scene.trial.rating("medicine");
    lingerOn(scene);
    for (const patient of scene.characters.filter(({ status }) => status === Status.Stable)) {
      const able = scene.characters.filter(({ isUp, state }) => isUp && state[medicine] > 0);
      const [surgeon] = able.toSorted((a, b) => b.state[medicine] - a.state[medicine]);
      if (this.hasDoctor) scene.witness?.({ type: "doctored", who: patient.name });
      else if (surgeon) scene.witness?.({ type: "operates", who: surgeon.name, patient: patient.name });
      if (this.hasDoctor || surgeon?.check("medicine").against(patient).passes()) {
        patient.state[STATUS] = Status.Unconscious;
        regain(patient, patient.chance.roll(patient.streams.for("healing"), D3), Remedy.Medicine, true);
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
  private mend(who: Character, member: Member, hours: number): void {
    if (!member.isInStory || who.status === Status.Stable) return;
    const { state } = who;
    const clock = member.state;
    // It is now too late for First Aid.
    state[INJURIES] = 0;
    regainMagic(who, hours);
    if (state[MAJOR_WOUND] > clock[MENDING_MAJOR_WOUND]) clock[MENDING] = 0;
    clock[MENDING] += hours;
    for (; state[MAJOR_WOUND] !== 0 && clock[MENDING] >= HOURS_A_WEEK; clock[MENDING] -= HOURS_A_WEEK) convalesce(who);
    clock[MENDING_MAJOR_WOUND] = state[MAJOR_WOUND];
    if (state[MAJOR_WOUND] !== 0) return;
    const days = Math.floor(clock[MENDING] / HOURS_A_DAY);
    if (days > 0 && state[HP] < state[MAX_HP]) regain(who, days, Remedy.Rest, false);
    clock[MENDING] = state[HP] === state[MAX_HP] ? 0 : clock[MENDING] - days * HOURS_A_DAY;
  }
}

/** Ruling: "regaining half one's hit points" is healing up to half the maximum, or past it. */
function convalesce(who: Character): void {
  const { state, streams, chance, witness } = who;
  witness?.({ type: "convalesces", who: who.name });
  const level = who.check("con").attempt(0, WEEK);
  if (!isSuccess(level)) return;
  regain(who, chance.roll(streams.for("healing"), level >= Level.Extreme ? TWO_D3 : D3), Remedy.Rest, true);
  if (level < Level.Extreme && 2 * state[HP] < state[MAX_HP]) return;
  state[MAJOR_WOUND] = 0;
  witness?.({ type: "wound closes", who: who.name });
}

function regain(who: Character, points: number, how: Remedy, weekly: boolean): void {
  const gain = heal(who, points, how);
  who.witness?.({ type: "heals", who: who.name, gain, hp: who.state[HP], weekly });
  if (who.isUp || who.state[HP] === 0) return;
  rejoin(who);
  who.witness?.({ type: "comes round", who: who.name });
}
