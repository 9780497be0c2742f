import type { Hook, OwnedEffect, Pending } from "../rules/hooks.js";
import type { Scene } from "../rules/scene.js";
import type { Effect, Expression, Step } from "../scenario/effects.js";
import { compileExpression, slotOf, Subject } from "./expressions.js";
import { nodesIn } from "./usage.js";
import { PENDING_CHANGES } from "./words.js";

/** It notes how to undo each counter that it sets. */
type Foreseen = (pending: Pending, undoings: (() => void)[]) => void;

function rollsNothing(expression: Expression | undefined): boolean {
  return !nodesIn(expression).some(({ type, word }) => type === "dice" || word === "db");
}

function foreseenSetting({ variable, value: expression }: Extract<Step, { step: "set" }>, scene: Scene): Foreseen {
  const value = compileExpression(expression, scene);
  if (variable.type === "pending") return (p) => void PENDING_CHANGES[variable.word](p, value.at(p));
  const [slot, whom] = [slotOf(variable, scene)!, new Subject(variable.who, scene)];
  return (p, undoings) => {
    const { state } = whom.in(p);
    const before = state[slot];
    undoings.unshift(() => (state[slot] = before));
    state[slot] = value.at(p);
  };
}

/** The steps that set what is pending, or a counter, with no die. They end where a counter is rolled, since the rest may read it. */
function foreseen(steps: readonly Step[], scene: Scene): Foreseen {
  const sets = (step: Step): boolean => step.step === "set" && ["pending", "counter"].includes(step.variable.type);
  const isRolled = (step: Step): boolean =>
    step.step === "set" && step.variable.type === "counter" && !rollsNothing(step.value);
  const end = steps.findIndex(isRolled);
  const all = steps.slice(0, end < 0 ? undefined : end).flatMap((step): Foreseen | [] => {
    if (step.step === "set") return sets(step) && rollsNothing(step.value) ? foreseenSetting(step, scene) : [];
    if (step.step !== "if" || !rollsNothing(step.test)) return [];
    const test = compileExpression(step.test, scene);
    const [then, otherwise] = [foreseen(step.do, scene), foreseen(step.else, scene)];
    return (p, undoings) => (test.at(p) !== 0 ? then : otherwise)(p, undoings);
  });
  return (p, undoings) => all.forEach((step) => step(p, undoings));
}

/** What a player can tell beforehand of these effects. Nothing fires, is counted or is told. */
export function forecastOf(owned: readonly OwnedEffect[], written: readonly Effect[], scene: Scene): Hook["forecast"] {
  const sure = written.flatMap((effect, at) =>
    rollsNothing(effect.if) ? { effect: owned[at]!, steps: foreseen(effect.do, scene) } : [],
  );
  return (other, pending) => {
    const undoings: (() => void)[] = [];
    for (const { effect, steps } of sure)
      if (effect.mayHold(pending.facts) && effect.holds(other, pending)) steps(pending, undoings);
    for (const undo of undoings) undo();
  };
}
