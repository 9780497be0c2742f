import { fixed } from "../../../sim/dice/dice.js";
import type { Expression, Operator, Rule, Step, Variable, Whom } from "../../../sim/scenario/effects.js";

// The goals that are scene rules. Their counters have a sign in their names, so that none is the user's.

const number = (value: number): Expression => ({ type: "number", value });
const counter = (name: string, who: Whom): Variable => ({ type: "counter", name, who });
const set = (variable: Variable, value: Expression): Step => ({ step: "set", variable, value });

function operation(operator: Operator, ...operands: Expression[]): Expression {
  return { type: "operation", operator, operands };
}

/** Counts one off, and wins at 0. */
function countDown(left: Variable, side: string): Step[] {
  return [
    set(left, operation("-", left, number(1))),
    { step: "if", test: operation("=", left, number(0)), do: [{ step: "win", side }], else: [] },
  ];
}

function spoken(names: readonly string[]): string {
  return names.join(", ").replace(/, (?=[^,]*$)/, " and ");
}

/** `standing` are those of them who are not down as it begins. */
export function fellingRule(side: string, names: readonly string[], standing: readonly string[]): Rule {
  const [left, marked] = [`${side}: foes to fell`, `${side}: marked`];
  const mark = (who: Whom, to: number): Step => set(counter(marked, who), number(to));
  return {
    name: `felling ${spoken(names)}`,
    about: `The side "${side}" wins as soon as ${spoken(names)} ${names.length > 1 ? "are all" : "is"} down.`,
    counters: [
      { name: left, first: fixed(standing.length), lasts: "scene", derived: true },
      { name: marked, first: fixed(0), lasts: "scene", hidden: true, derived: true },
    ],
    conditions: [],
    effects: [
      { on: "start", do: standing.map((name) => mark({ name }, 1)) },
      {
        on: "down",
        if: counter(marked, "other"),
        do: [mark("other", 0), ...countDown(counter(left, "scene"), side)],
      },
    ],
  };
}

/** It runs only in rounds at whose end all of `keepers` are in the fight. Ruling: it ran in all before `now`. */
export function clockRule(side: string, rounds: number, keepers: readonly string[], roundsPast: number): Rule {
  const left = `${side}: rounds to go`;
  const kept = keepers.map((name): Expression => ({ type: "own", word: "up", who: { name } }));
  const proviso = keepers.length > 0 ? ` with ${spoken(keepers)} in the fight` : "";
  return {
    name: `the clock of ${side}`,
    about: `The side "${side}" wins once ${rounds} ${rounds === 1 ? "round has" : "rounds have"} ended${proviso}.`,
    counters: [{ name: left, first: fixed(Math.max(1, rounds - roundsPast)), lasts: "scene", derived: true }],
    conditions: [],
    effects: [
      {
        on: "round end",
        ...(kept[0] && { if: kept.length > 1 ? operation("and", ...kept) : kept[0] }),
        do: countDown(counter(left, "scene"), side),
      },
    ],
  };
}
