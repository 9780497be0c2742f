import type { Character } from "../rules/character.js";
import { MindScore, MOST_SAN } from "../rules/mind-score.js";
import type { SanityScenario } from "../scenario/sanity.js";
import type { Reading, Scoresheet, Series } from "../state/scoresheet.js";
import {
  BOUTS_HAD,
  CHECKS_FAILED,
  EVER_INDEFINITE,
  EVER_TEMPORARY,
  INDEFINITE,
  MANIAS,
  PHOBIAS,
  SAN,
  STATUS,
  TEMPORARY_HOURS,
  type CharacterSlot,
} from "../state/slots.js";
import { isGone } from "../state/values.js";
import type { Player } from "./loss-score.js";
import type { Succession } from "./succession.js";

export const INSANITIES = ["temporary", "indefinite", "permanent"] as const;
export type Insanity = (typeof INSANITIES)[number];

/** From best to worst. One who is insane in two ways is in the worse state. */
export const STATES_OF_MIND = ["sane", ...INSANITIES, "gone"] as const;
const GONE = STATES_OF_MIND.indexOf("gone");
const SANS = MOST_SAN + 1;

/** What a mind only ever counts up, by the name of its metric. */
export const MIND_COUNTS = { phobias: PHOBIAS, manias: MANIAS, checksFailed: CHECKS_FAILED } as const;

export interface MindCount {
  readonly slot: CharacterSlot;
  /** Where those of earlier characters are kept, if apart. */
  readonly past?: CharacterSlot;
  readonly reading: Reading;
}

export function mindCounts(
  { name, succession }: Pick<TimelineScore, "name" | "succession">,
  sheet: Scoresheet,
  most: number,
  checks: boolean,
): MindCount[] {
  return Object.entries(MIND_COUNTS).flatMap(([count, slot]) => {
    if (slot === CHECKS_FAILED && !checks) return [];
    const reading = sheet.reading(most);
    sheet.mean(`${count}.${name}`, reading);
    return { slot, past: succession?.past.get(slot), reading };
  });
}

export function countOf({ slot, past }: MindCount, { state }: Pick<Character, "state">): number {
  return state[slot] + (past === undefined ? 0 : state[past]);
}

export function recordCounts(counts: readonly MindCount[], who: Pick<Character, "state">): void {
  for (let at = 0; at < counts.length; at++) {
    const count = counts[at]!;
    count.reading.record(Math.min(countOf(count, who), count.reading.size - 1));
  }
}

/** The names of the distributions that a scenario with checkpoints has. */
export const COURSE = {
  san: (checkpoint: number, name: string): string => `sanAt.${checkpoint}.${name}`,
  /** Its values are places in `STATES_OF_MIND`. */
  state: (checkpoint: number, name: string): string => `stateAt.${checkpoint}.${name}`,
  /** Its values are places in `happenings`: the one that first brought this kind of insanity, where any did. */
  cause: (kind: Insanity, name: string): string => `causeOf.${kind}.${name}`,
};

const PERMANENT = 4;

/** The kinds of insanity that a mind has known, as a bit for each of `INSANITIES`. */
export function fallsOf({ state }: Character): number {
  return state[EVER_TEMPORARY] | (state[EVER_INDEFINITE] << 1) | (state[SAN] === 0 ? PERMANENT : 0);
}

/** All that a timeline records of one investigator. */
export class TimelineScore implements Player {
  readonly name: string;
  readonly counts: readonly MindCount[];
  readonly causes: readonly Reading[];
  /** SAN and the state of mind at each checkpoint, as one number. */
  readonly course: Series;
  /** Those that `record` writes to. */
  readonly finals: readonly Reading[];
  readonly mindScore: MindScore;
  private readonly ownCounts: readonly MindCount[];

  constructor(
    readonly who: Character,
    readonly succession: Succession | undefined,
    sheet: Scoresheet,
    { happenings, events, checkpoints }: SanityScenario,
    private readonly mayGo: boolean,
  ) {
    const name = (this.name = who.name);
    const first = sheet.readings.length;
    const checks = happenings.some((one) => one.type === "check" && one.who.includes(name));
    // An event brings one bout at most, unless an effect brings more.
    const most = events.length + (who.scene.uses.shocks ? MOST_SAN : 0);
    this.mindScore = new MindScore(who.sheet, sheet, most, succession?.madBefore);
    this.ownCounts = mindCounts(this, sheet, most + (who.spec.now?.phobias ?? 0) + (who.spec.now?.manias ?? 0), checks);
    this.counts = [{ slot: BOUTS_HAD, reading: this.mindScore.bouts }, ...this.ownCounts];
    this.finals = sheet.readings.slice(first);
    this.causes = (checkpoints ? INSANITIES : []).map((kind) => {
      const reading = sheet.reading(happenings.length - 1);
      sheet.distribution(COURSE.cause(kind, name), reading);
      return reading;
    });
    this.course = sheet.series(checkpoints?.length ?? 0, (GONE + +mayGo) * SANS - 1);
    this.course.readings.forEach((reading, at) => {
      sheet.distribution(COURSE.san(at, name), reading, (both) => both % SANS);
      sheet.distribution(COURSE.state(at, name), reading, (both) => Math.floor(both / SANS));
    });
  }

  /** Permanently insane; or dead or taken, which only an effect or `now` can make it. */
  get isLost(): boolean {
    return this.who.state[SAN] === 0 || isGone(this.who.status);
  }

  /** What `course` records. */
  get standing(): number {
    const { state } = this.who;
    const mind = state[SAN] === 0 ? 3 : state[INDEFINITE] !== 0 ? 2 : +(state[TEMPORARY_HOURS] > 0);
    return (SANS * (this.mayGo && isGone(state[STATUS]) ? GONE : mind) + state[SAN]) | 0;
  }

  get lost(): number {
    return (this.succession?.predecessors ?? 0) + +this.isLost;
  }

  /** Blames a happening for each kind of insanity that is new since `fallsOf` gave `before`. */
  blame(happening: number, before: number): void {
    const { who, succession } = this;
    const fresh = fallsOf(who) & ~before & ~(succession ? PERMANENT * who.state[succession.madBefore] : 0);
    if (fresh === 0) return;
    for (let kind = 0; kind < this.causes.length; kind++) if (fresh & (1 << kind)) this.causes[kind]!.record(happening);
  }

  recordCheckpoint(checkpoint: number): void {
    this.course.record(checkpoint, this.standing);
  }

  /** For one whom nothing more befalls. */
  recordCheckpoints(from: number, to: number): void {
    const { standing } = this;
    for (let at = from; at < to; at++) this.course.record(at, standing);
  }

  record(): void {
    this.mindScore.record();
    recordCounts(this.ownCounts, this.who);
  }
}
