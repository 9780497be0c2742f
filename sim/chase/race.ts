import { die } from "../dice/rollable.js";
import type { Scene } from "../rules/scene.js";
import { ACTIONS } from "../state/slots.js";
import type { Course } from "./course.js";
import { OWED, type Runner } from "./runner.js";

const LOST_ACTIONS = die(3);

/** All that running asks of a chase, or of a flight from a fight. */
export interface Race extends Pick<Scene, "rules" | "witness" | "chance" | "nobody" | "uses"> {
  readonly course: Course;
  readonly runners: readonly Runner[];
  readonly quarry: readonly Runner[];
  readonly stopsAtCatch: boolean;
  put(runner: Runner, segment: number): void;
}

/** Costs a runner 1d3 actions, from the turn that it may be taking and then from later ones. */
export function delay(runner: Runner): void {
  const { who } = runner;
  runner.state[OWED] += who.chance.roll(who.streams.for("lost actions"), LOST_ACTIONS);
  makeUp(runner);
}

export function makeUp({ state, who }: Runner): void {
  const actions = Math.min(state[OWED], who.state[ACTIONS]);
  if (actions === 0) return;
  state[OWED] -= actions;
  who.state[ACTIONS] -= actions;
  who.witness?.({ type: "makes up", who: who.name, actions, left: state[OWED] });
}
