import type { Stream } from "../dice/chance.js";
import { Difficulty } from "../dice/levels.js";
import { Fact } from "../rules/cause.js";
import { impediments, Targeting, troubles, type Character } from "../rules/character.js";
import type { Hook } from "../rules/hooks.js";
import { Defence } from "../rules/opposed.js";
import type { Lineup } from "../rules/lineup.js";
import type { Weapon } from "../rules/weapon.js";
import { DIVED, HELD_BY, HELPLESS, UNAWARE, type CharacterSlot } from "../state/slots.js";

const DEFENDING = Fact.Dodging | Fact.FightingBack;

function isUsual({ penalty, difficulty }: Weapon): boolean {
  return penalty === 0 && difficulty === Difficulty.Regular;
}

/** Why a turn or an attack may need the long way. */
export const enum Unusual {
  No = 0,
  Always = 1,
  /** Only while it is mad, held, surprised or the like. */
  Sometimes = 2,
  /** Its orders and habits must be asked whether they have a use for the turn. */
  Asked = 4,
  /** Its turn is begun the long way, for the sake of a condition. */
  Begun = 8,
  /** Only while not all stand together. */
  Apart = 16,
  /** Only while an effect on its turn or its roll may hold. */
  Heard = 32,
  /** The scene keeps track of who is in melee. */
  Noted = 64,
}

/** One of the two ways in which a character deals a blow in melee. */
export class Stroke {
  constructor(
    readonly by: Character,
    readonly weapon: Weapon,
    readonly facts: Fact,
    readonly stream: Stream,
  ) {}
}

/** What `Routine` asks of one character, one step away. */
export class Fighter {
  readonly state: Character["state"];
  readonly foes: Lineup["state"];
  readonly place: number;
  readonly weapon: Weapon;
  readonly defence: Defence;
  readonly skill: CharacterSlot;
  readonly answerSkill: CharacterSlot;
  readonly spareDefences: number;
  readonly attackStream: Stream;
  readonly answerStream: Stream;
  readonly targetStream: Stream;
  /** 0 where its target is drawn by lot from all its foes. */
  readonly choosy: number;
  /** 1 where no other comes before the foe that it is on. */
  readonly staysOn: number;
  readonly inTurn: Unusual;
  readonly attacking: Unusual;
  readonly defending: Unusual;
  readonly onTurn: Hook | undefined;
  readonly onAttack: Hook | undefined;
  readonly onDefence: Hook | undefined;

  constructor(
    readonly who: Character,
    /** Whether the scene has any conditions. */
    afflicts: boolean,
  ) {
    const { tactics, spec, on, usualDefence, usualBlade, usualGuard, scene } = who;
    const answer = usualDefence === Defence.Dodge ? who.dodge : usualGuard.fightBack;
    this.state = who.state;
    this.foes = who.foes.state;
    this.place = who.place;
    this.weapon = usualBlade;
    this.defence = usualDefence;
    this.skill = usualBlade.attack.slot;
    this.answerSkill = answer.slot;
    this.spareDefences = who.spareDefences;
    this.attackStream = usualBlade.attack.stream;
    this.answerStream = answer.stream;
    this.targetStream = who.streams.target;
    this.choosy = who.choosy | +(who.targeting !== Targeting.Random);
    this.staysOn = +(who.stays === 1 && who.priorities.length === 0 && !scene.uses.captives);
    const sometimes = scene.uses.troubles ? Unusual.Sometimes : Unusual.No;
    this.onTurn = on.turn;
    this.onAttack = who.hearingRolls(DEFENDING);
    this.onDefence = who.hearingRolls(Fact.Attacking);
    const heard = (hook: Hook | undefined): Unusual =>
      who.watchesDice ? Unusual.Always : hook ? Unusual.Heard : Unusual.No;
    const chooses = usualDefence === Defence.None || who.policy !== undefined || tactics.counter !== undefined;
    const isExposed = spec.helpless || spec.impaired || who.guardian !== undefined;
    const asks = who.onlyStrikes ? Unusual.No : Unusual.Asked;
    const begun = afflicts ? Unusual.Begun : Unusual.No;
    const apart = scene.uses.distance ? Unusual.Apart : Unusual.No;
    this.inTurn = +!who.usuallyStrikes | sometimes | asks | begun | apart | (on.turn ? Unusual.Heard : Unusual.No);
    this.attacking =
      +(on.opposed !== undefined || !isUsual(usualBlade)) |
      sometimes |
      heard(this.onAttack) |
      (scene.melees ? Unusual.Noted : Unusual.No);
    this.defending =
      +(on.targeted !== undefined || scene.uses.disarms || chooses || isExposed || !isUsual(usualGuard)) |
      sometimes |
      heard(this.onDefence);
  }

  /** Fighting back, and then attacking. */
  strokes(): Stroke[] {
    const { who } = this;
    return [
      new Stroke(who, who.usualGuard, Fact.FightingBack, who.streams.damageBack),
      new Stroke(who, who.usualBlade, Fact.Attacking, who.streams.damage),
    ];
  }
}

/** Whether its turn must be begun the long way. */
export function needsCare({ inTurn, state }: Fighter): boolean {
  return (
    (inTurn & (Unusual.Always | Unusual.Begun)) !== 0 || ((inTurn & Unusual.Sometimes) !== 0 && troubles(state) !== 0)
  );
}

/** Whether this attack is two plain rolls and no more. Where it is, the two are then in melee. */
export function isPlain(actor: Fighter, target: Fighter): boolean {
  const unusual = actor.attacking | target.defending;
  if (unusual === Unusual.No) return true;
  const { state } = target;
  const exposed = state[UNAWARE] | state[HELPLESS] | state[DIVED] | state[HELD_BY];
  if (((unusual & Unusual.Always) | exposed | impediments(state) | impediments(actor.state)) !== 0) return false;
  if ((unusual & Unusual.Heard) !== 0 && mayBeHeard(actor, target)) return false;
  if ((unusual & Unusual.Noted) !== 0) actor.who.scene.melees!.join(actor, target);
  return true;
}

function mayBeHeard({ onAttack }: Fighter, { onDefence }: Fighter): boolean {
  return onAttack?.mayHold(~DEFENDING) === true || onDefence?.mayHold(~Fact.Attacking) === true;
}
