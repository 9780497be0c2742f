import type { Chance } from "../dice/chance.js";
import type { TrialEvent } from "../events/trial.js";
import { LIMITS } from "../limits.js";
import { Refusal } from "../refusal.js";
import { TAGS } from "../scenario/effect-words.js";
import type { Heading } from "../scenario/heading.js";
import { MYTHOS_SKILL } from "../scenario/skills.js";
import type { Ruleset } from "../scenario/switches.js";
import { Scoresheet } from "../state/scoresheet.js";
import { CHARACTER, CON, DEX, INT, LUCK, MYTHOS, POW, SAN, SIZ, STR, type CharacterSlot } from "../state/slots.js";
import { Lifetime, State, type Region } from "../state/state.js";
import { Pending } from "./hooks.js";

/** Told of all that happens, in a replay. Where there is none, no event is even built. */
export type Witness = (event: TrialEvent) => void;

function numbered<Key>(numbers: Map<Key, number>, key: Key, next: () => number): number {
  if (!numbers.has(key)) numbers.set(key, next());
  return numbers.get(key)!;
}

/** What all the scenes of one game share. Names are turned into numbers here, while the game is compiled. */
export class Trial {
  readonly rules: Ruleset;
  readonly state = new State();
  readonly scoresheet = new Scoresheet();
  /** Every character has the same slots, so that one compiled effect serves them all. */
  readonly layout = CHARACTER.copy();
  /** All that is rolled against, by name or by number, beside the characteristics. */
  readonly skills = new Map<string | number, CharacterSlot>();
  /** The SAN that each kind of creature has taken so far. */
  readonly familiarities = new Map<string, CharacterSlot>();
  /** Whether one has made the first reading of each tome. */
  readonly tomes = new Map<string, CharacterSlot>();
  /** Holds the counters of scene rules. */
  sceneCounters: Region<CharacterSlot> | undefined = undefined;
  /** From the first scene that changes `maxHp`: hit points that rest on a raise which is yet to be made again. */
  lentHp: CharacterSlot | undefined = undefined;
  /** Where any effect can make one vanish: whether it has. */
  vanished: CharacterSlot | undefined = undefined;
  /** What the next trigger will be told. Each effect that sets off another moves on to a fresh one. */
  pending = new Pending(0);
  /** Steps that effects have taken since a rule last called on one. */
  effectSteps = 0;
  /** And before that, in this trial. */
  earlierSteps = 0;
  dyingRounds = 0;

  private readonly named = new Map<string, CharacterSlot>();
  private readonly tags = new Map<string, number>(TAGS.map((tag, at) => [tag, 1 << at]));
  private readonly weapons = new Map<string, number>();

  constructor(
    readonly heading: Heading,
    readonly chance: Chance,
    readonly witness: Witness | undefined,
  ) {
    this.rules = heading.rules;
  }

  /** Once every scene is compiled. `score` then sets out the readings, which may ask what a trial begins with. */
  layOut<Score>(score: () => Score): Score {
    this.state.layOut();
    const scores = score();
    this.scoresheet.close();
    return scores;
  }

  /** After each trial, and for the solver after each step. */
  wrapUp(): void {
    this.dyingRounds = this.earlierSteps = this.effectSteps = 0;
    this.scoresheet.recordOccurrences();
  }

  /** A characteristic, a skill, "sanity" or a bare percentage. */
  rating(name: string | number): CharacterSlot {
    const slot = (): CharacterSlot =>
      name === MYTHOS_SKILL ? MYTHOS : this.layout.slot(`skill ${name}`, Lifetime.Story);
    return RATINGS.get(name) ?? numbered(this.skills, name, slot);
  }

  /** The slot after it says whether the kind has been met at all, for those whose effects may ask. */
  familiarity(creature: string): CharacterSlot {
    const kind = creature.toLowerCase();
    return numbered(this.familiarities, kind, () => {
      const lost = this.layout.slot(`lost to ${kind}`, Lifetime.Story);
      this.layout.slot(`has met ${kind}`, Lifetime.Story);
      return lost;
    });
  }

  tome(name: string): CharacterSlot {
    const title = name.toLowerCase();
    return numbered(this.tomes, title, () => this.layout.slot(`has read ${title}`, Lifetime.Story));
  }

  /** A slot that an effect needs. It lasts as long as the longest that is asked of it. */
  slot(name: string, lifetime: Lifetime): CharacterSlot {
    const slot = numbered(this.named, name, () => this.layout.slot(name, lifetime));
    const declaration = this.layout.slots[slot]!;
    declaration.lifetime = Math.max(declaration.lifetime, lifetime);
    return slot;
  }

  counter(name: string, lifetime = Lifetime.Scene): CharacterSlot {
    return this.slot(`counter ${name}`, lifetime);
  }

  /** Holds one more than the place of whoever last set a condition. */
  sourceOf(condition: string): CharacterSlot {
    return this.slot(`source of ${condition}`, Lifetime.Scene);
  }

  /** A bit for each. */
  tagsNamed(names: readonly string[]): number {
    const bits = names.reduce((all, name) => all | numbered(this.tags, name, () => 1 << this.tags.size), 0);
    if (this.tags.size > LIMITS.tags) throw new Refusal(`This is past the limit of ${LIMITS.tags} different tags.`);
    return bits;
  }

  /** From 1. */
  weaponNamed(name: string): number {
    return numbered(this.weapons, name.toLowerCase(), () => this.weapons.size + 1);
  }
}

// prettier-ignore
const RATINGS = new Map<string | number, CharacterSlot>([
  ["str", STR], ["con", CON], ["siz", SIZ], ["dex", DEX], ["int", INT], ["pow", POW], ["luck", LUCK], ["sanity", SAN],
]);
