import type { Hook, Pending } from "../rules/hooks.js";
import type { Scene } from "../rules/scene.js";
import type { Forecast } from "../rules/trial.js";
import type { Effect, Expression, Step } from "../scenario/effects.js";
import { compileExpression } from "./expressions.js";
import { nodesIn } from "./usage.js";
import { PENDING_CHANGES } from "./words.js";

function rollsNothing(expression: Expression | undefined): boolean {
  return !nodesIn(expression).some(({ type, word }) => type === "dice" || word === "db");
}

/** The steps that change what is pending, where no die has a say in it. */
function foreseen(steps: readonly Step[], scene: Scene): (pending: Pending) => void {
  const all = steps.flatMap((step) => {
    if (step.step === "set" && step.variable.type === "pending" && rollsNothing(step.value)) {
      const [change, value] = [PENDING_CHANGES[step.variable.word], compileExpression(step.value, scene)];
      return (p: Pending): void => void change(p, value.at(p));
    }
    if (step.step !== "if" || !rollsNothing(step.test)) return [];
    const test = compileExpression(step.test, scene);
    const [then, otherwise] = [foreseen(step.do, scene), foreseen(step.else, scene)];
    return (p: Pending): void => (test.at(p) !== 0 ? then(p) : otherwise(p));
  });
  return (p) => all.forEach((step) => step(p));
}

/** What a player can tell beforehand of a hook, which has these effects. Nothing fires, is counted or is told. */
export function forecastOf(hook: Hook, written: readonly Effect[], scene: Scene): Forecast {
  const sure = written.flatMap((effect, at) =>
    rollsNothing(effect.if) ? { owned: hook.effects[at]!, steps: foreseen(effect.do, scene) } : [],
  );
  return (other, pending) => {
    for (const { owned, steps } of sure)
      if (owned.mayHold(pending.facts) && owned.holds(other, pending)) steps(pending);
  };
}
