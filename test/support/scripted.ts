import { ROLL_BITS } from "../../sim/dice/chance.js";
import { sumOf } from "../../analysis/sampling/figures.js";
import { isMetric } from "../../analysis/trials/play.js";
import { narrate } from "../../reports/narration/passages.js";
import { compile } from "../../sim/compile.js";
import { formatDice, isRolled } from "../../sim/dice/dice.js";
import { netDice } from "../../sim/dice/percentile.js";
import { Sampler } from "../../sim/dice/sampler.js";
import { playTrial } from "../../sim/rules/game.js";
import { draftOf } from "../../src/scenario/load/draft.js";

export const scenarioOf = (data) => draftOf(data).resolve().scenario;

class OutOfDice extends Error {}

/** Gives the next number of a script for each check (the roll), roll (the total) and lot (from 0). */
class Scripted extends Sampler {
  asked = [];

  constructor(private readonly script) {
    super(0);
  }

  next(question) {
    this.asked.push(question);
    if (this.script.length === 0) throw new OutOfDice();
    return this.script.shift();
  }

  override check({ stream: { who, purpose }, skill, difficulty, dice }) {
    return this.next({ who, purpose, skill, difficulty, dice: netDice(dice) + 0 });
  }

  override contest(first, second) {
    return (this.check(first) << ROLL_BITS) | this.check(second);
  }

  override roll({ who, purpose }, dice) {
    return isRolled(dice) ? this.next({ who, purpose, roll: formatDice(dice) }) : dice.flat;
  }

  override lot({ who, purpose }, choices) {
    return this.next({ who, purpose, choices });
  }
}

/**
 * Plays a scenario, written as in a file, on scripted dice until it ends or wants a die more than the script has.
 * `asked` is every roll called for, and `next` the one that the script had no answer to.
 */
export function playScript(data, script) {
  const left = script.flat(Infinity);
  const chance = new Scripted(left);
  const events = [];
  const game = compile(scenarioOf(data), chance, (event) => events.push(event));
  let ended = true;
  try {
    playTrial(game);
  } catch (error) {
    if (!(error instanceof OutOfDice)) throw error;
    ended = false;
  }
  if (left.length > 0) throw new Error(`The trial ended with dice left over: ${left.join(", ")}`);
  const counts = game.scoresheet.takeCounts();
  const metrics = game.scoresheet.measures.filter(isMetric).map((measure) => [measure.name, sumOf(measure, counts)]);
  return {
    game,
    ended,
    events,
    asked: chance.asked,
    next: ended ? undefined : chance.asked.at(-1),
    metrics: Object.fromEntries(metrics),
    of: (type) => events.filter((event) => event.type === type),
    told: narrate(events).flatMap(({ lines }) => lines.map(({ text }) => text)),
  };
}

/** A character's slots as they now stand, by their declared names. */
export const slotsOf = ({ state, trial }) =>
  Object.fromEntries(trial.layout.slots.map(({ name }, at) => [name, state[at]]));
