import { Stream } from "../dice/chance.js";
import { rank } from "../dice/levels.js";
import type { Usage } from "../effects/usage.js";
import { interned } from "../interned.js";
import type { Character } from "../rules/character.js";
import { BY_LEVEL, Purpose } from "../rules/check.js";
import { Lineup } from "../rules/lineup.js";
import type { Scene } from "../rules/scene.js";
import type { Weapon } from "../rules/weapon.js";
import type { Combatant } from "../scenario/combatant.js";
import type { Ruleset } from "../scenario/switches.js";
import { DEX, HP, INITIATIVE, INT, ON_ITS_WAY, READIED } from "../state/slots.js";
import { isDead, Status } from "../state/values.js";

const QUICK = 50;
/** Above any rating, so that a key sorts by one number and then by the next. */
const THEN = 1 << 14;

/** One who knows an instant spell has a second, earlier place in the order, used only to cast it. */
export function castsInstantly({ tactics, spells }: Combatant): boolean {
  return tactics.plan.some(
    ({ action }) => action.do === "cast" && spells.some(({ name, rounds }) => name === action.spell && rounds === 0),
  );
}

function gunOf({ favourite, weapons }: Character): Weapon | undefined {
  return favourite?.ranged?.firearm ? favourite : weapons.find(({ ranged }) => ranged?.firearm);
}

function canShoot({ isHelpless, heldBy, holding }: Character, gun: Weapon): boolean {
  return !gun.isLost && gun.canFire && !isHelpless && (heldBy ?? holding) === undefined;
}

/** The best of Brawl and the melee weapons carried, or the gun's skill for one who is readied. */
function combatSkill(who: Character, readied: Weapon | undefined): number {
  if (readied !== undefined) return readied.attack.value;
  const { weapons } = who;
  let best = who.unarmed.attack.value;
  for (let at = 0; at < weapons.length; at++)
    if (weapons[at]!.ranged === undefined) best = Math.max(best, weapons[at]!.attack.value);
  return best;
}

export function tellOfRoster({ characters, witness }: Scene): void {
  const fighters = characters
    .filter(({ isUp }) => isUp)
    .map(({ name, side, state }) => ({ name, side: side.name, hp: state[HP], dex: state[DEX] }));
  witness!({ type: "roster", fighters });
}

/** What a story does to the numbers that the order goes by. */
export interface Variation {
  /** Whether earlier scenes can have changed the numbers on a sheet. */
  readonly sheetsVary: boolean;
  /** Whether other scenes have the same sheets, so that nothing of this one's can be written on them beforehand. */
  readonly sharesSheets: boolean;
}

/** Who acts when. It writes the scene's `order`: once for all trials where no die has a say in it. */
export class TurnOrder {
  /** Whether the numbers must be taken afresh in each trial. */
  readonly isRolled: boolean;
  /** Whether it is worked out again each round. */
  readonly changes: boolean;
  /** Whether a lot was drawn in the latest trial. */
  tied = false;

  /** By place in `turnTakers`. Those with equal keys draw lots. */
  readonly keys: Float64Array;
  /** The order as the lots left it, where each round's is sorted from it. */
  private readonly byLot: Lineup | undefined;
  private readonly lots = new Stream("", "initiative");
  private readonly byEffects: boolean;
  private readonly rule: Ruleset["initiative"];
  /** By place, for those who are readied on their sheets; and for those who may be, by an effect too. */
  private readonly guns: readonly (Weapon | undefined)[];
  private readonly quickGuns: readonly (Weapon | undefined)[];
  /** Room to work in. */
  private readonly ranks: Int32Array;

  constructor(
    private readonly scene: Scene,
    { sheetsVary, sharesSheets }: Variation,
    usage: Usage,
  ) {
    const { turnTakers, rules, characters, trial } = scene;
    this.rule = interned(rules.initiative);
    this.ranks = new Int32Array(turnTakers.length);
    const rolled = this.rule === "rolled";
    const anyMayReady = scene.kind === "fight" && usage.changes.has("readied");
    this.guns = turnTakers.map((who) => (who.spec.readied ? gunOf(who) : undefined));
    this.quickGuns = turnTakers.map((who) => (!rolled && (who.spec.readied || anyMayReady) ? gunOf(who) : undefined));
    this.byEffects = usage.changes.has("initiative");
    this.changes = this.byEffects || this.quickGuns.some(Boolean);
    const isReadAgain = sharesSheets && (this.changes || usage.mentions("initiative"));
    this.isRolled = rolled || sheetsVary || isReadAgain || characters.some(({ sheet }) => sheet.rolled.length > 0);
    this.keys = new Float64Array(turnTakers.length);
    this.byLot = this.changes
      ? new Lineup(turnTakers, turnTakers.length, { state: trial.state, name: "lots" })
      : undefined;
    if (this.isRolled) return;
    trial.state.setUp(() => {
      this.takeNumbers();
      this.rank();
    });
  }

  /** Whether `settle` has anything to do. It is known once the state is laid out. */
  get varies(): boolean {
    return this.isRolled || this.changes || new Set(this.keys).size < this.keys.length;
  }

  /** Gives each its `initiative`. */
  takeNumbers(): void {
    const { scene, rule, guns } = this;
    const { characters } = scene;
    for (let at = 0; at < characters.length; at++) {
      const who = characters[at]!;
      who.state[INITIATIVE] =
        rule === "rolled"
          ? rollInitiative(who, guns[at])
          : rule === "skill"
            ? combatSkill(who, guns[at])
            : who.state[DEX];
    }
  }

  /** Once a fight, when each has its number. Rolled ones that nothing will ask for again are wiped, for the solver. */
  settle(keepsNumbers: boolean): void {
    const { byLot, scene } = this;
    if (this.isRolled) this.rank();
    this.drawLots();
    if (byLot) {
      byLot.clear();
      for (let at = 0; at < scene.order.size; at++) byLot.add(scene.order.placeAt(at));
      this.sortAgain();
    } else if (!keepsNumbers && this.rule === "rolled") for (const { state } of scene.characters) state[INITIATIVE] = 0;
    if (scene.witness !== undefined) this.tell();
  }

  /** For one round, by the numbers as they now are. Equals stay as the lots left them. */
  sortAgain(): void {
    const { order } = this.scene;
    for (let next = 0; next < order.size; next++) {
      const place = this.byLot!.placeAt(next);
      let at = next;
      for (; at > 0 && this.isAhead(place, order.placeAt(at - 1)); at--) order.put(at, order.placeAt(at - 1));
      order.put(at, place);
    }
  }

  private tell(): void {
    const { order, characters, witness } = this.scene;
    const places = Array.from({ length: order.size }, (_, at) => order.placeAt(at));
    const mayAct = ({ status }: Character): boolean => status !== Status.Absent && !isDead(status);
    const names = places.flatMap((place) =>
      characters[place] && mayAct(characters[place]) ? characters[place].name : [],
    );
    witness!({ type: "order", names, byLot: this.tied });
  }

  private isAhead(place: number, other: number): boolean {
    const lead = this.numberOf(place) - this.numberOf(other);
    return lead > 0 || (lead === 0 && this.tieBreakOf(place) > this.tieBreakOf(other));
  }

  /** A readied gun counts for as long as it can be fired. */
  private numberOf(place: number): number {
    const { turnTakers, characters } = this.scene;
    const who = turnTakers[place]!;
    const gun = this.quickGuns[place];
    const quick = place >= characters.length || (gun !== undefined && who.state[READIED] !== 0 && canShoot(who, gun));
    return who.state[INITIATIVE] + (quick ? QUICK : 0);
  }

  private tieBreakOf(place: number): number {
    const who = this.scene.turnTakers[place]!;
    switch (this.rule) {
      case "dex-int":
        return who.state[INT];
      case "dex-skill":
        return combatSkill(who, this.guns[place]);
      case "skill":
        return who.state[DEX];
      case "rolled":
        return who.state[DEX] * THEN + combatSkill(who, this.guns[place]);
    }
  }

  /** Where numbers change, all who could ever tie get one key. Places are counted, since a sort's every test is a guess. */
  private rank(): void {
    const { keys, ranks, scene } = this;
    const { length } = keys;
    for (let place = 0; place < length; place++) {
      const number = this.byEffects ? 0 : this.changes ? this.numberOf(place) % QUICK : this.numberOf(place);
      const key = (keys[place] = number * THEN * THEN + this.tieBreakOf(place));
      let ahead = 0;
      for (let other = 0; other < place; other++) {
        const yields = +(keys[other]! < key);
        ranks[other]! += yields;
        ahead += 1 - yields;
      }
      ranks[place] = ahead;
    }
    for (let place = 0; place < length; place++) scene.order.put(ranks[place]!, place);
  }

  /** Ruling: a tie that remains is settled by lot, never by place in the file. */
  private drawLots(): void {
    const { keys, scene } = this;
    const { order } = scene;
    this.tied = false;
    for (let first = 0, at = 1; at < keys.length; at++) {
      const place = order.placeAt(at);
      if (keys[place] !== keys[order.placeAt(first)]) first = at;
      if (first === at) continue;
      const other = first + scene.chance.lot(this.lots, at - first + 1);
      order.put(at, order.placeAt(other));
      order.put(other, place);
      this.tied = true;
    }
  }
}

/** One whom a story has kept from this fight does not roll. */
function rollInitiative(who: Character, readied: Weapon | undefined): number {
  if (who.status === Status.Absent && who.state[ON_ITS_WAY] === 0) return 0;
  const dice = +(readied !== undefined && canShoot(who, readied));
  return rank(who.check("dex", Purpose.Initiative, "initiative").attempt(dice, BY_LEVEL));
}
