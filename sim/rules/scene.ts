import type { Chance } from "../dice/chance.js";
import { fixed } from "../dice/dice.js";
import { wordTable } from "../dice/tables.js";
import { interned } from "../interned.js";
import type { SideGoal } from "../scenario/combat.js";
import type { Combatant } from "../scenario/combatant.js";
import type { Ruleset } from "../scenario/switches.js";
import { DEFAULT_TACTICS } from "../scenario/tactics.js";
import {
  DYING,
  LAST_ROUND,
  POSITION,
  RESULT,
  ROUND,
  SCENE,
  SIDE,
  SIDES_LEFT,
  SPREAD,
  STANDING,
  STATUS,
  STILL_TO_COME,
  type CharacterSlot,
  type SceneSlot,
  type SideSlot,
} from "../state/slots.js";
import { startIn, startOf, unbound, type Block, type Region } from "../state/state.js";
import { AFTER_THE_ROUNDS, Alarm, isDying, Result, Status } from "../state/values.js";
import { Character } from "./character.js";
import type { Grains } from "./check.js";
import type { Hook } from "./hooks.js";
import { Lineup } from "./lineup.js";
import type { Melees } from "./melees.js";
import { Sheet } from "./sheet.js";
import type { Trial, Witness } from "./trial.js";
import type { Weapon } from "./weapon.js";

export interface SideSetting {
  readonly name: string;
  readonly members: readonly Combatant[];
  readonly goal?: SideGoal;
}

/** One side, in play. */
export class Side {
  state = unbound<SideSlot>();
  readonly members: Character[] = [];
  /** The `bit` of each of them. */
  bits = 0;
  /** The least alarm at which any of them retreats. */
  leavesAt = Alarm.None;
  leader: Character | undefined = undefined;
  /** The sides make a ring. */
  next: Side = this;
  /** Those of any side who have an effect for the fall of one of this. */
  mourners: readonly { readonly one: Character; readonly hook: Hook }[] = [];
  /** Those of it who have one for an ally's death. */
  bereaved: readonly Character[] = [];

  constructor(
    readonly name: string,
    readonly place: number,
    readonly goal: SideGoal | undefined,
    /** Its enemies who are in the fight, in the order of the file. */
    readonly foes: Lineup,
    private readonly scene: Scene,
  ) {}

  /** False only where none of it is. */
  get mayHaveDying(): boolean {
    return (this.scene.state[DYING] & this.bits) !== 0;
  }

  get standing(): number {
    return this.state[STANDING];
  }

  get isBeaten(): boolean {
    return this.state[STANDING] + this.state[STILL_TO_COME] === 0;
  }
}

/** What can come up in one scene. It pays, in time and in the solver's states, only for these. */
export class Features {
  /** Anything but attacks, defences and wounds: an order, a hold, a spell, a gun, a bout or an ambush. */
  choices = true;
  /** Anyone may be mad, held, helpless, unaware, casting, aiming, diving or running, or bear a condition. */
  troubles = true;
  distance = false;
  ranged = false;
  disarms = false;
  surprise = false;
  /** SAN can be lost after the first sight of the foe. */
  shocks = false;
  /** Someone may be helpless for good, or as good as that. */
  captives = false;
  /** Someone minds whether the foes are advancing. */
  stances = false;
  /** Someone may act out of turn. */
  delays = false;
  /** Someone has an effect for another's fall. */
  falls = false;
  /** An effect can cut a bout of madness short. */
  endsBouts = false;
  /** An effect or an order asks who is in one. */
  seesBouts = false;
  /** An effect may fire only so often. */
  limits = false;
}

/** A condition whose source is kept. */
export interface Bond {
  readonly condition: CharacterSlot;
  readonly source: CharacterSlot;
  /** It has a say in whether its bearer can get away. */
  readonly isHold: boolean;
}

const NONE = fixed(0);
// prettier-ignore
const NOBODY: Combatant = {
  name: "", creature: "", str: NONE, con: NONE, siz: NONE, dex: NONE, int: NONE, pow: NONE, luck: NONE, mythos: 0,
  armor: 0, regains: 0, attacks: 0, skills: {}, weapons: [], spells: [], tactics: DEFAULT_TACTICS, hero: false,
  readied: false, helpless: false, impaired: false, fearless: true, neverOutnumbered: false, noKnockOut: false,
  noDodge: false, cover: false,
};

/** Those who are together in one fight, chase, timeline or rest. The rules and all effects are played on this. */
export class Scene {
  /** Set once, as the state is laid out, and so V8 can take it for a constant. */
  state!: Block<SceneSlot>;
  /** The whole state, and by place where each character's block starts in it. Likewise set once. */
  words!: Int32Array;
  starts!: Int32Array;
  readonly region: Region<SceneSlot>;
  readonly chance: Chance;
  readonly witness: Witness | undefined;
  readonly uses = new Features();
  /** Those left on the field look after the dying of other sides. */
  readonly tendsLosers: boolean;
  readonly instantDeath: Ruleset["instantDeath"];
  readonly sides: readonly Side[];
  readonly characters: Character[] = [];
  /** The characters again, then once more each who may cast a spell ahead of its turn. */
  readonly turnTakers: Character[] = [];
  /** Of `turnTakers`. */
  readonly order: Lineup;
  /** Room for narrowing down targets. */
  readonly shortlist: Lineup;
  /** At the far end of what comes from no one. It is absent, and all its numbers are 0. */
  readonly nobody: Character;
  /** Owns the scene's rules and their counters. */
  readonly keeper: Character;
  /** What effects can tell apart in a roll, where any ask. */
  grains: Grains | undefined = undefined;
  /** Kept only where anything asks. */
  melees: Melees | undefined = undefined;
  /** The conditions that end with their source. */
  readonly bonds: Bond[] = [];
  /** The conditions whose bearers are as good as beaten. */
  readonly captivities: CharacterSlot[] = [];

  constructor(
    readonly trial: Trial,
    readonly rules: Ruleset,
    sides: readonly SideSetting[],
    sheetOf: (spec: Combatant) => Sheet,
    earlyCasters: readonly string[] = [],
  ) {
    const { state } = trial;
    const { characters } = this;
    const size = sides.reduce((sum, { members }) => sum + members.length, 0);
    this.chance = trial.chance;
    this.tendsLosers = rules.aftermath === "tended";
    this.instantDeath = interned(rules.instantDeath);
    this.witness = trial.witness;
    this.region = state.claim(SCENE.copy(), this);
    this.shortlist = new Lineup(characters, size);
    this.order = new Lineup(this.turnTakers, size + earlyCasters.length, { state, name: "order" });
    this.sides = sides.map(({ name, goal, members }, place) => {
      const side = new Side(
        name,
        place,
        goal,
        new Lineup(characters, size - members.length, { state, name: "foes" }),
        this,
      );
      state.claim(SIDE, side);
      for (const spec of members)
        side.members.push(new Character(sheetOf(spec), spec, this, side, characters.length + side.members.length));
      characters.push(...side.members);
      for (const { bit } of side.members) side.bits |= bit;
      side.leavesAt = Math.min(Alarm.Hopeless + 1, ...side.members.map(({ leavesAt }) => leavesAt));
      return side;
    });
    this.sides.forEach((side, at, all) => (side.next = all[(at + 1) % all.length]!));
    this.turnTakers.push(...characters, ...earlyCasters.map((name) => this.characterNamed(name)));
    this.nobody = this.outsider();
    this.keeper = this.outsider();
    state.setUp(() => {
      this.words = state.words;
      this.starts = wordTable(size, (place) => startOf(characters[place]!.state));
      this.turnTakers.forEach((_, place) => this.order.add(place));
    });
  }

  get round(): number {
    return this.state[ROUND];
  }

  /** Ruling: for effects, it stays at the last round of fighting through the rounds for the dying. */
  get roundTold(): number {
    const { state } = this;
    return state[ROUND] === AFTER_THE_ROUNDS ? state[LAST_ROUND] : state[ROUND];
  }

  get isDecided(): boolean {
    return this.state[RESULT] !== Result.Undecided;
  }

  /** False once all stand together, so that nothing need be measured. */
  get isSpread(): boolean {
    return this.state[SPREAD] !== 0;
  }

  /** All in which an effect's firings may be counted. */
  get counters(): Region<CharacterSlot>[] {
    return [...this.characters.map(({ sheet }) => sheet.region), this.trial.sceneCounters ?? []].flat();
  }

  get winner(): Side | undefined {
    return this.state[RESULT] < Result.FirstSideWins
      ? undefined
      : this.sides[this.state[RESULT] - Result.FirstSideWins];
  }

  get kind(): "fight" | "chase" | "quiet" {
    return "quiet";
  }

  /** From a slot that holds one more than a place. */
  characterIn(slot: number): Character {
    return slot === 0 ? this.nobody : this.characters[slot - 1]!;
  }

  characterNamed(name: string): Character {
    return this.characters.find((one) => one.name === name) ?? this.nobody;
  }

  /** Those of a side who are in the fight. Of two sides, each is just the foes of the other. */
  standingIn(side: Side): Lineup {
    const { sides, shortlist } = this;
    if (sides.length === 2) return sides[1 - side.place]!.foes;
    shortlist.clear();
    for (const { isUp, place } of side.members) if (isUp) shortlist.add(place);
    return shortlist;
  }

  /** Counts afresh who is in the fight. */
  muster(): void {
    const { sides, characters, state } = this;
    this.survey();
    state[SIDES_LEFT] = 0;
    state[DYING] = 0;
    for (const one of characters) {
      if (isDying(one.status)) state[DYING] |= one.bit;
      this.melees?.note(one);
    }
    for (const side of sides) {
      side.state[STANDING] = 0;
      side.foes.clear();
      for (const one of characters) {
        if (!one.isUp) continue;
        if (one.side === side) side.state[STANDING]++;
        else side.foes.add(one.place);
      }
      if (!side.isBeaten) state[SIDES_LEFT]++;
    }
  }

  /** Whenever anyone has moved. */
  survey(): void {
    const { words, starts } = this;
    let first: number | undefined;
    let spread = 0;
    for (let place = 0; place < starts.length && spread === 0; place++) {
      const at = startIn(starts, place);
      if (words[at + STATUS] === Status.Up) spread = +(words[at + POSITION] !== (first ??= words[at + POSITION]));
    }
    this.state[SPREAD] = spread;
  }

  /** Strikes off one who has just dropped out. */
  remove(who: Character): void {
    const { side, place } = who;
    this.melees?.note(who);
    side.state[STANDING]--;
    if (side.isBeaten) this.state[SIDES_LEFT]--;
    for (let other = side.next; other !== side; other = other.next) other.foes.remove(place);
  }

  /** Takes back one who is up again. A quiet scene is not told of all who drop out, and so counts afresh. */
  readmit(who: Character): void {
    if (this.kind === "quiet") return this.muster();
    const { side, place } = who;
    if (side.isBeaten) this.state[SIDES_LEFT]++;
    side.state[STANDING]++;
    for (const other of this.sides) if (other !== side) other.foes.insert(place);
    this.melees?.note(who);
    this.survey();
  }

  /** An effect decides the scene for a side, where there is anything to win. True if it did. */
  win(_side: Side, _by: string): boolean {
    return false;
  }

  /** One melee attack, where there is a fight to make it in. */
  strike(_attacker: Character, _weapon: Weapon, _target: Character): void {}

  /** An effect calls for an attack, where there is a fight to make it in. */
  attack(_attacker: Character, _weapon: Weapon, _target: Character | undefined): void {}

  /** One has just run from it, and may be pursued. */
  hearOfFlight(_runaway: Character): void {}

  /** Whether it is the quarry of a chase, or of a race that is being run. */
  isPursued(_who: Character): boolean {
    return false;
  }

  /** In a chase, this costs its target actions. */
  maneuverLands(_target: Character): void {}

  /** It has no sheet in the trial's state, and so reads a block of its own. */
  private outsider(): Character {
    const { trial } = this;
    const side = new Side("", -1, undefined, new Lineup([], 0), this);
    side.state = new Int32Array(new ArrayBuffer(4 * SIDE.slots.length)) as Block<SideSlot>;
    const outsider = new Character(Sheet.blank(NOBODY, trial), NOBODY, this, side, -1);
    trial.state.setUp(() => {
      if (outsider.state.length === 0)
        outsider.state = new Int32Array(new ArrayBuffer(4 * trial.layout.slots.length)) as Block<CharacterSlot>;
      outsider.state[STATUS] = Status.Absent;
    });
    return outsider;
  }
}
