import { mostHp } from "../effects/assignment.js";
import type { Character } from "../rules/character.js";
import type { Side } from "../rules/scene.js";
import type { Reading, Scoresheet } from "../state/scoresheet.js";
import { HP, HP_AT_FIRST, MAJOR_WOUND, MAX_HP, RESULT } from "../state/slots.js";
import { isDead, isDown, Result, Status } from "../state/values.js";
import type { Encounter, Scorer } from "./encounter.js";
import { Fate } from "./fate.js";
import type { Fight } from "./fight.js";

/** By `Status`. Nobody is left dying when a trial ends. */
const FATE_OF = Uint8Array.of(
  Fate.Hurt,
  Fate.Unhurt,
  Fate.Fled,
  Fate.Subdued,
  Fate.Unconscious,
  Fate.Saved,
  Fate.Died,
  Fate.Died,
  Fate.Died,
  Fate.Killed,
);

/** A reading holds a count or a fate in its upper bits, and one more fact in its lowest. */
const upper = (value: number): number => value >> 1;
const lowest = (value: number): boolean => (value & 1) === 1;

interface CharacterScore {
  readonly who: Character;
  readonly fate: Reading;
  readonly hpLost: Reading;
}

interface SideScore {
  readonly deaths: Reading;
  readonly members: readonly CharacterScore[];
}

export function hpLostBy({ state }: Character): number {
  return Math.max(0, state[HP_AT_FIRST] - state[HP]);
}

export function mostHpLost({ state }: Character, { effects }: Encounter): number {
  return effects.usage.changes.has("maxHp") ? mostHp(state[MAX_HP]) : state[MAX_HP];
}

/** The combat metrics. */
export class CombatScore implements Scorer {
  private readonly winner: Reading;
  readonly rounds: Reading;
  private readonly sides: readonly SideScore[];

  constructor(
    private readonly fight: Fight,
    sheet: Scoresheet,
  ) {
    const { sides, combat } = fight;
    this.winner = sheet.reading((combat.escape ? 2 : 1) * sides.length);
    for (const { name, place } of fight.sides) sheet.chance(`win.${name}`, this.winner, (value) => value === place + 1);
    sheet.chance("draw", this.winner, (value) => value === 0);
    for (const { name, place, members } of combat.escape ? sides : [])
      if (members.some(({ spec }) => spec.hero))
        sheet.chance(`escaped.${name}`, this.winner, (value) => value === sides.length + place + 1);
    this.rounds = sheet.reading(fight.lastRound);
    sheet.mean("rounds", this.rounds);
    sheet.distribution("rounds", this.rounds);
    const deaths = fight.sides.map((side) => scoreDeaths(side, sheet));
    this.sides = fight.sides.map((side) => ({
      deaths: deaths[side.place]!,
      members: side.members.map((one) => scoreCharacter(one, fight, sheet)),
    }));
  }

  recordEnd(round: number): void {
    this.winner.record(this.fight.state[RESULT] - Result.Draw);
    this.rounds.record(round);
  }

  recordFates(): void {
    for (let place = 0; place < this.sides.length; place++) {
      const { deaths, members } = this.sides[place]!;
      let dead = 0;
      let down = 0;
      for (let at = 0; at < members.length; at++) {
        const { who, fate, hpLost } = members[at]!;
        const { status, state } = who;
        const lost = hpLostBy(who);
        hpLost.record(lost);
        fate.record(2 * (FATE_OF[status]! - +(lost + status === Status.Up)) + state[MAJOR_WOUND]);
        dead += +isDead(status);
        down += +isDown(status);
      }
      deaths.record(2 * dead + +(down === members.length));
    }
  }
}

function scoreDeaths({ name, members }: Side, sheet: Scoresheet): Reading {
  const deaths = sheet.reading(2 * members.length + 1);
  sheet.chance(`anyDead.${name}`, deaths, (value) => upper(value) > 0);
  const before = members.filter(({ spec }) => spec.now?.status === "dead").length;
  if (before > 0) sheet.chance(`moreDead.${name}`, deaths, (value) => upper(value) > before);
  sheet.chance(`allDown.${name}`, deaths, lowest);
  sheet.distribution(`deaths.${name}`, deaths, upper);
  return deaths;
}

function scoreCharacter(who: Character, fight: Fight, sheet: Scoresheet): CharacterScore {
  const { name } = who;
  const fate = sheet.reading(2 * Fate.Killed + 1);
  const hpLost = sheet.reading(mostHpLost(who, fight));
  sheet.chance(`down.${name}`, fate, (value) => upper(value) >= Fate.Unconscious);
  sheet.chance(`majorWound.${name}`, fate, lowest);
  sheet.chance(`killed.${name}`, fate, (value) => upper(value) === Fate.Killed);
  sheet.chance(`dead.${name}`, fate, (value) => upper(value) >= Fate.Died);
  sheet.chance(`fled.${name}`, fate, (value) => upper(value) === Fate.Fled);
  sheet.chance(`subdued.${name}`, fate, (value) => upper(value) === Fate.Subdued);
  sheet.mean(`hpLost.${name}`, hpLost);
  sheet.distribution(`fate.${name}`, fate, upper);
  sheet.distribution(`hpLost.${name}`, hpLost);
  return { who, fate, hpLost };
}
