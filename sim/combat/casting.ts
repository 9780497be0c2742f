import type { Dice } from "../dice/dice.js";
import { Rollable } from "../dice/rollable.js";
import { Cause, Fact } from "../rules/cause.js";
import type { Character } from "../rules/character.js";
import { Purpose } from "../rules/check.js";
import { damage } from "../rules/damage.js";
import { letGo, loseFocus } from "../rules/exit.js";
import { frighten } from "../rules/madness.js";
import { pay } from "../rules/magic.js";
import { HIGHER_LEVEL } from "../rules/opposed.js";
import { Horror } from "../rules/sanity.js";
import type { Trial } from "../rules/trial.js";
import type { Spell } from "../scenario/combatant.js";
import { CASTING, CASTING_ROUNDS, HELPLESS } from "../state/slots.js";
import { chooseTarget, fitFoes } from "../tactics/target.js";

/** A spell's dice, ready to roll. Ruling: every spell is a Mythos cause, and no armor stops its damage. */
class Working {
  readonly cost: Horror;
  readonly cause: Cause;
  readonly armor: Rollable | undefined;
  readonly damage: Rollable | undefined;
  readonly helplessRounds: Rollable | undefined;
  readonly horrors: readonly Horror[];

  constructor(spell: Spell, trial: Trial) {
    const ready = (dice: Dice | undefined): Rollable | undefined => dice && new Rollable(dice);
    this.cost = new Horror({ failed: spell.sanityCost }, true);
    this.cause = new Cause(spell.name, Fact.Spell | Fact.PastArmor, trial.tagsNamed(["magic"]));
    this.armor = ready(spell.armor);
    this.damage = ready(spell.damage);
    this.helplessRounds = ready(spell.helplessRounds);
    this.horrors = [
      ...(spell.sanityLoss ? [new Horror(spell.sanityLoss, true)] : []),
      ...(spell.insanity ? [new Horror({ failed: spell.insanity }, true, undefined, true)] : []),
    ];
  }
}

/** A tag is of a blow or its damage, so this has none. */
const CONTEST_OF_WILLS = new Cause("", Fact.Spell);

const workings = new WeakMap<Spell, Working>();

function workingOf(spell: Spell, { trial }: Character): Working {
  if (!workings.has(spell)) workings.set(spell, new Working(spell, trial));
  return workings.get(spell)!;
}

/** The whole cost is paid at the start, so a ruined spell costs no less. */
export function beginCasting(caster: Character, spell: Spell): void {
  const { state, witness, name } = caster;
  state[CASTING] = caster.spec.spells.indexOf(spell) + 1;
  state[CASTING_ROUNDS] = Math.max(0, spell.rounds - 1);
  witness?.({ type: "casts", who: name, spell: spell.name, roundsLeft: state[CASTING_ROUNDS] });
  pay(caster, spell.magicPoints);
  frighten(caster, workingOf(spell, caster).cost);
  if (state[CASTING] !== 0 && state[CASTING_ROUNDS] === 0) release(caster, spell);
}

export function goOnCasting(caster: Character): void {
  const spell = caster.spec.spells[caster.state[CASTING] - 1]!;
  const roundsLeft = --caster.state[CASTING_ROUNDS];
  caster.witness?.({ type: "casts", who: caster.name, spell: spell.name, roundsLeft });
  if (roundsLeft === 0) release(caster, spell);
}

function targetOf(caster: Character, spell: Spell): Character | undefined {
  if (spell.armor || spell.onSelf) return caster;
  const fit = fitFoes(caster, spell);
  const among = fit.size > 0 ? fit : caster.foes;
  return among.size > 0 ? chooseTarget(caster, among) : undefined;
}

function overpowers(caster: Character, target: Character): boolean {
  const mine = caster.check("pow", Purpose.Will, "will").against(target, CONTEST_OF_WILLS);
  const theirs = target.check("pow", Purpose.Will, "will").against(caster, CONTEST_OF_WILLS);
  mine.oppose(0, theirs, 0, HIGHER_LEVEL);
  return mine.beats(theirs, HIGHER_LEVEL);
}

/** The spell goes off: on the caster where it is a ward, else on a foe who fails to resist it. */
function release(caster: Character, spell: Spell): void {
  const { chance, witness, trial } = caster;
  const working = workingOf(spell, caster);
  const stream = caster.streams.for("spell");
  const target = targetOf(caster, spell);
  caster.state[CASTING] = 0;
  if (!target) return;
  witness?.({ type: "spell", who: caster.name, spell: spell.name, target: target.name });
  if (target !== caster && !overpowers(caster, target))
    return witness?.({ type: "resists", who: target.name, spell: spell.name });
  if (working.armor) {
    const armor = (caster.state[trial.counter("ward")] = Math.max(0, chance.roll(stream, working.armor)));
    witness?.({ type: "warded", who: caster.name, armor });
  } else {
    if (working.damage) damage(target, chance.roll(stream, working.damage), caster, working.cause);
    if (working.helplessRounds && target.isUp) bind(target, chance.roll(stream, working.helplessRounds));
    for (const horror of working.horrors) if (target.isUp) frighten(target, horror);
  }
  if (spell.do) caster.actionNamed(spell.name, target)?.run(trial.pending);
}

function bind(target: Character, rounds: number): void {
  target.state[HELPLESS] = Math.max(target.state[HELPLESS], rounds);
  target.witness?.({ type: "spellbound", who: target.name, rounds });
  letGo(target);
  loseFocus(target);
}
