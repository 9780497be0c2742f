import { DynamicLoader } from "bcdice";
import { expect, test } from "vitest";
import { rollOfDraw } from "../../sim/dice/percentile.js";
import { Source } from "../../sim/dice/source.js";
import { Difficulty, Level, levelOf } from "../../sim/dice/levels.js";

// BCDice, the dice bot of Japanese online tables, is an outside judge of the same rule.
const Cthulhu7th = await new DynamicLoader().dynamicLoad("Cthulhu7th");

const WORDS = { イクストリーム成功: Level.Extreme, ハード成功: Level.Hard, レギュラー成功: Level.Regular };

/** Has BCDice read the dice that are the digits of a draw. It numbers a die's faces from 1 to 10. */
function judge(command, draw, net) {
  const [first, units, second, third] = String(draw).padStart(4, "0").split("").map(Number);
  const faces = [...[first, second, third].slice(0, 1 + Math.abs(net)), units].map((digit) => digit || 10);
  const game = new Cthulhu7th(command);
  game.randomizer.$random = () => faces.shift();
  const { text, critical, fumble, success } = game.eval();
  const level = critical
    ? Level.Critical
    : fumble
      ? Level.Fumble
      : success
        ? WORDS[text.split(" ").at(-1)]
        : Level.Failure;
  return { level, success, fumble };
}

test("BCDice gives every roll the same level, at skills on each side of every boundary", () => {
  for (const skill of [1, 4, 5, 49, 50, 51, 95, 96, 99, 100, 120])
    for (let draw = 0; draw < 10_000; draw += 100)
      expect(judge(`CC<=${skill}`, draw, 0).level, `${draw} at ${skill}`).toBe(levelOf(rollOfDraw(draw, 0), skill));
});

test("and agrees under bonus and penalty dice, and at Hard and Extreme", () => {
  const source = new Source(1, "");
  source.begin(1);
  for (let check = 0; check < 600; check++) {
    const [skill, net, draw] = [5 + source.below(120), source.below(5) - 2, source.below(10_000)];
    const roll = rollOfDraw(draw, net);
    expect(judge(`CC(${net})<=${skill}`, draw, net).level).toBe(levelOf(roll, skill));
    const [letter, difficulty] = check % 2 ? ["h", Difficulty.Hard] : ["e", Difficulty.Extreme];
    const level = levelOf(roll, skill, difficulty);
    expect(judge(`CC(${net})<=${skill}${letter}`, draw, net)).toMatchObject({
      success: level >= Level.Regular,
      fumble: level === Level.Fumble,
    });
  }
});
