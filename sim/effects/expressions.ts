import { Rollable } from "../dice/rollable.js";
import type { Character } from "../rules/character.js";
import type { Pending } from "../rules/hooks.js";
import type { Scene } from "../rules/scene.js";
import { FACTS, type FactWord } from "../scenario/effect-words.js";
import type { Expression, Whom } from "../scenario/effects.js";
import type { CharacterSlot } from "../state/slots.js";
import { Formula } from "./formula.js";
import { isSlotWord, OWN_SLOTS, OWN_VALUES, PENDING_VALUES } from "./words.js";

const enum Role {
  Self,
  Other,
  Source,
}
const ROLES: readonly Whom[] = ["self", "other", "source"];

/** Whom a word or a step is about. */
export class Subject {
  private readonly role: Role;
  private readonly named: Character | undefined;

  constructor(who: Whom, scene: Scene) {
    this.role = ROLES.indexOf(who);
    this.named = typeof who === "object" ? scene.characterNamed(who.name) : who === "scene" ? scene.keeper : undefined;
  }

  in(p: Pending): Character {
    return this.role === Role.Self ? p.self : this.role === Role.Other ? p.other : (this.named ?? p.source);
  }
}

export function factBit(word: FactWord): number {
  return 1 << FACTS.indexOf(word);
}

/** The slot that an expression reads, where that is all it does. */
export function slotOf(expression: Expression, { trial }: Scene): CharacterSlot | undefined {
  if (expression.type === "skill") return trial.rating(expression.name);
  if (expression.type === "counter") return trial.counter(expression.name);
  return expression.type === "own" && isSlotWord(expression.word) ? OWN_SLOTS[expression.word] : undefined;
}

function constantOf(expression: Expression, scene: Scene): number | undefined {
  if (expression.type === "number") return expression.value;
  if (expression.type === "scene" && expression.word !== "round")
    return +(scene.kind === (expression.word === "inFight" ? "fight" : "chase"));
  if (expression.type !== "name") return undefined;
  const { of, name } = expression;
  if (of === "side") return scene.sides.findIndex((side) => side.name === name) + 1 || -1;
  return of === "check" ? scene.trial.rating(name) : scene.trial.weaponNamed(name);
}

export function compileExpression(expression: Expression, scene: Scene): Formula {
  const constant = constantOf(expression, scene);
  if (constant !== undefined) return Formula.constant(constant);
  switch (expression.type) {
    case "dice": {
      const dice = new Rollable(expression.dice);
      return Formula.reading((p) => scene.chance.roll(p.effect.stream, dice));
    }
    case "pending":
      return expression.word === "damage" ? Formula.DAMAGE : Formula.reading(PENDING_VALUES[expression.word]);
    case "fact":
      return Formula.fact(factBit(expression.word));
    case "tag": {
      const bit = scene.trial.tagsNamed([expression.name]);
      return Formula.reading((p) => +((p.cause.tags & bit) !== 0));
    }
    case "own":
    case "skill":
    case "counter":
      return compileOwn(expression, scene);
    case "operation":
      return Formula.operation(
        expression.operator,
        expression.operands.map((operand) => compileExpression(operand, scene)),
      );
    default:
      return Formula.reading(() => scene.roundTold);
  }
}

function compileOwn(expression: Expression & { readonly who: Whom }, scene: Scene): Formula {
  const slot = slotOf(expression, scene);
  const whom = new Subject(expression.who, scene);
  const isOwner = expression.who === "self";
  if (slot !== undefined) return isOwner ? Formula.own(slot) : Formula.reading((p) => whom.in(p).state[slot]);
  const { word } = expression as { word: keyof typeof OWN_VALUES };
  if (isOwner && word === "allies") return Formula.ALLIES;
  if (isOwner && word === "foes") return Formula.FOES;
  const read = OWN_VALUES[word];
  return Formula.reading((p) => read(whom.in(p), p));
}
