import { byteTable, wordTable } from "../dice/tables.js";
import { mostHp } from "../effects/assignment.js";
import type { Character } from "../rules/character.js";
import type { Side } from "../rules/scene.js";
import type { Reading, Scoresheet } from "../state/scoresheet.js";
import { HP, HP_AT_FIRST, MAJOR_WOUND, MAX_HP, RESULT, STATUS } from "../state/slots.js";
import { startIn } from "../state/state.js";
import { isDead, isDown, Result, Status } from "../state/values.js";
import type { Encounter, Scorer } from "./encounter.js";
import { Fate } from "./fate.js";
import type { Fight } from "./fight.js";

/** By `Status`. Nobody is left dying when a trial ends. */
const FATES = [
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
];
const FATE_OF = byteTable(FATES.length, (status) => FATES[status]!);

/** A reading holds a count or a fate in its upper bits, and one more fact in its lowest. */
const upper = (value: number): number => value >> 1;
const lowest = (value: number): boolean => (value & 1) === 1;

/** Of the block that starts at `at`. */
export function hpLostIn(words: Int32Array, at = 0): number {
  return Math.max(0, (words[at + HP_AT_FIRST]! - words[at + HP]!) | 0);
}

export function mostHpLost({ state }: Character, { effects }: Encounter): number {
  return effects.usage.changes.has("maxHp") ? mostHp(state[MAX_HP]) : state[MAX_HP];
}

/** The combat metrics. */
export class CombatScore implements Scorer {
  private readonly winner: Reading;
  readonly rounds: Reading;
  /** The places of the first side's deaths and of the first character's fate. The others follow, each fate with its `hpLost`. */
  private readonly firstDeaths: number;
  private readonly firstFate: number;
  /** By side, the place after its last member's. */
  private readonly ends: Int32Array;

  constructor(
    private readonly fight: Fight,
    private readonly sheet: Scoresheet,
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
    this.firstDeaths = sheet.readings.length;
    for (const side of sides) scoreDeaths(side, sheet);
    this.firstFate = sheet.readings.length;
    for (const one of fight.characters) scoreCharacter(one, fight, sheet);
    let end = 0;
    this.ends = wordTable(sides.length, (place) => (end += sides[place]!.members.length));
  }

  recordEnd(round: number): void {
    this.winner.record(this.fight.state[RESULT] - Result.Draw);
    this.rounds.record(round);
  }

  readonly recordFates = (): void => {
    const { sheet, ends, firstDeaths, recordFate } = this;
    for (let side = 0, place = 0; side < ends.length; side++) {
      let dead = 0;
      let areDown = 1;
      for (const end = ends[side]!; place < end; place++) {
        const status = recordFate(place);
        dead += +isDead(status);
        areDown &= +isDown(status);
      }
      sheet.record(firstDeaths + side, 2 * dead + areDown);
    }
  };

  private readonly recordFate = (place: number): Status => {
    const { sheet, firstFate } = this;
    const { words, starts } = this.fight;
    const at = startIn(starts, place);
    const status: Status = words[at + STATUS]!;
    const lost = hpLostIn(words, at);
    const fate = FATE_OF[status]! - +((lost | status) === Status.Up);
    sheet.record((firstFate + (place << 1)) | 0, (fate << 1) | words[at + MAJOR_WOUND]!);
    sheet.record((firstFate + (place << 1) + 1) | 0, lost);
    return status;
  };
}

function scoreDeaths({ name, members }: Side, sheet: Scoresheet): void {
  const deaths = sheet.reading(2 * members.length + 1);
  sheet.chance(`anyDead.${name}`, deaths, (value) => upper(value) > 0);
  const before = members.filter(({ spec }) => spec.now?.status === "dead").length;
  if (before > 0) sheet.chance(`moreDead.${name}`, deaths, (value) => upper(value) > before);
  sheet.chance(`allDown.${name}`, deaths, lowest);
  sheet.distribution(`deaths.${name}`, deaths, upper);
}

/** It must ask for just the two readings that `recordFate` records. */
function scoreCharacter(who: Character, fight: Fight, sheet: Scoresheet): void {
  const { name } = who;
  const fate = sheet.reading(2 * Fate.Killed + 1);
  const lost = sheet.reading(mostHpLost(who, fight));
  sheet.chance(`down.${name}`, fate, (value) => upper(value) >= Fate.Unconscious);
  sheet.chance(`majorWound.${name}`, fate, lowest);
  sheet.chance(`killed.${name}`, fate, (value) => upper(value) === Fate.Killed);
  sheet.chance(`dead.${name}`, fate, (value) => upper(value) >= Fate.Died);
  sheet.chance(`fled.${name}`, fate, (value) => upper(value) === Fate.Fled);
  sheet.chance(`subdued.${name}`, fate, (value) => upper(value) === Fate.Subdued);
  sheet.mean(`hpLost.${name}`, lost);
  sheet.distribution(`fate.${name}`, fate, upper);
  sheet.distribution(`hpLost.${name}`, lost);
}
