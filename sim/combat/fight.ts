import type { Arm } from "../character/arm.js";
import { Status } from "../character/body.js";
import type { Character } from "../character/character.js";
import type { Chance } from "../dice/chance.js";
import type { Stage } from "../game.js";
import type { Ruleset } from "../scenario/switches.js";
import type { Combat } from "../scenario/combat.js";
import type { Combatant } from "../scenario/combatant.js";
import type { Tape } from "../tape.js";
import { Band } from "./band.js";
import { featuresOf, type Features } from "./features.js";
import { Fighter } from "./fighter.js";
import { Lineup } from "./lineup.js";
import { TableShelf } from "./table-shelf.js";
import { TurnOrder } from "./turn-order.js";

export const NOBODY = -1;

/** What a rule needs that only rolls, and changes nothing. A `Fight` is one. */
export type Roller = Pick<Stage, "chance" | "witness">;

/** The shots that remain of the turn in play. They all go at one target. */
export class Burst {
  target: Fighter | undefined = undefined;
  arm: Arm | undefined = undefined;
  bullets = 0;
  modifiers = 0;
  /** Of automatic fire, how many have gone; -1 for single shots. */
  volleys = 0;

  end(): void {
    this.target = this.arm = undefined;
    this.bullets = this.modifiers = this.volleys = 0;
  }
}

/** The state of one fight. The rules that change it are in the files beside this one. */
export class Fight {
  readonly chance: Chance;
  readonly rules: Ruleset;
  readonly witness: Stage["witness"];
  readonly uses: Features;
  readonly bands: readonly Band[];
  readonly fighters: Fighter[] = [];
  readonly order: TurnOrder;
  readonly tables: TableShelf;
  /** Room for narrowing down targets. */
  readonly shortlist = new Lineup();
  readonly burst = new Burst();
  round = 0;
  ambush = false;
  /** The next place in the order. */
  cursor = 0;
  actor: Fighter;
  attacksLeft = 0;
  yardsLeft = 0;
  /** The place, in the actor's plan, of the order that its attacks follow; -1 for none. */
  intent = -1;
  bandsStanding = 0;
  /** The place of the side that has won. While the fight lasts, only one that has reached its goal. */
  winner = NOBODY;
  /** Told of the target of each maneuver that lands. In a chase, that costs it actions. */
  onManeuver: ((target: Fighter) => void) | undefined = undefined;

  constructor(
    readonly combat: Combat,
    stage: Stage,
    cast: (spec: Combatant) => Character,
  ) {
    this.chance = stage.chance;
    this.rules = stage.rules;
    this.witness = stage.witness;
    this.uses = featuresOf(combat, stage.rules);
    this.bands = combat.sides.map(({ name, goal, members }, place) => {
      const band = new Band(name, place, goal, combat.surprise?.by === name);
      for (const spec of members) {
        const fighter = new Fighter(cast(spec), band, this.fighters.length, spec);
        band.members.push(fighter);
        this.fighters.push(fighter);
      }
      return band;
    });
    this.order = new TurnOrder(this.fighters, stage);
    this.actor = this.fighters[0]!;
    this.tables = new TableShelf(this.fighters);
  }

  get isOver(): boolean {
    return this.bandsStanding < 2 || this.winner !== NOBODY;
  }

  /** Sets the fight up around its characters as they now are. */
  begin(): void {
    const { fighters } = this;
    this.ambush = this.uses.surprise;
    this.round = this.ambush ? 0 : 1;
    this.cursor = this.attacksLeft = 0;
    this.winner = NOBODY;
    for (let at = 0; at < fighters.length; at++) fighters[at]!.defences = 0;
    if (this.uses.any) this.takeStances();
    this.muster();
  }

  private takeStances(): void {
    this.endTurn();
    for (const fighter of this.fighters) {
      fighter.stance.reset(fighter.band.place * this.combat.distance);
      fighter.rearm();
    }
  }

  /** Counts afresh who is in the fight. */
  muster(): void {
    const { bands, fighters } = this;
    this.bandsStanding = 0;
    for (let place = 0; place < bands.length; place++) {
      const band = bands[place]!;
      band.standing = band.foes.size = 0;
      for (let at = 0; at < fighters.length; at++) {
        const fighter = fighters[at]!;
        if (fighter.body.status !== Status.Up) continue;
        if (fighter.band === band) band.standing++;
        else band.foes.add(fighter);
      }
      if (band.standing > 0) this.bandsStanding++;
    }
  }

  /** Strikes off one who has just dropped out. */
  remove(fighter: Fighter): void {
    const { bands } = this;
    if (--fighter.band.standing === 0) this.bandsStanding--;
    for (let place = 0; place < bands.length; place++)
      if (bands[place] !== fighter.band) bands[place]!.foes.remove(fighter);
    fighter.defences = 0;
    if (fighter === this.actor) this.attacksLeft = 0;
  }

  endTurn(): void {
    this.attacksLeft = this.yardsLeft = 0;
    this.intent = -1;
    this.burst.end();
  }

  sync(tape: Tape): void {
    const { uses, fighters } = this;
    this.cursor = tape.number(this.cursor);
    this.attacksLeft = tape.number(this.attacksLeft);
    this.actor = fighters[tape.number(this.attacksLeft > 0 ? this.actor.place : 0)]!;
    this.winner = tape.number(this.winner);
    this.order.sync(tape);
    for (const fighter of fighters) {
      fighter.body.sync(tape);
      fighter.defences = tape.number(fighter.defences);
    }
    if (uses.any) this.syncTheRest(tape);
    if (tape.loading) this.muster();
  }

  private syncTheRest(tape: Tape): void {
    const { uses, fighters, burst } = this;
    this.ambush = tape.flag(this.ambush);
    this.intent = tape.number(this.intent);
    if (uses.distance) this.yardsLeft = tape.number(this.yardsLeft);
    if (uses.ranged) {
      burst.target = tape.oneOf(fighters, burst.target);
      burst.arm = tape.oneOf(this.actor.who.arms, burst.arm);
      burst.bullets = tape.number(burst.bullets);
      burst.modifiers = tape.number(burst.modifiers);
      burst.volleys = tape.number(burst.volleys);
    }
    for (const fighter of fighters) {
      const { who, body } = fighter;
      fighter.stance.sync(tape, uses, fighters, fighter.spec.spells);
      for (const arm of who.arms) arm.sync(tape);
      if (uses.firstAid) body.injuries = tape.number(body.injuries);
      if (uses.spells) who.mp = tape.number(who.mp);
      if (uses.luck) who.luck = tape.number(who.luck);
      if (uses.horrors || uses.spells) {
        who.handicap = tape.number(who.handicap);
        who.dread = tape.number(who.dread);
      }
      if (tape.loading) fighter.rearm();
    }
  }
}
