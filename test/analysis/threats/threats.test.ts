import { expect, test } from "vitest";
import { gradeOf } from "../../../analysis/metrics/grade.js";
import { answerRun } from "../../../src/api/run.js";
import { answerThreats } from "../../../src/api/threats.js";
import { ask } from "../../support/variants.js";

const party = [{ use: "veteran" }, { use: "doctor" }];
const fight = (foes, more = {}) => ({ distance: 5, rules: "rulebook", sides: { party, foes }, ...more });
const rate = (scenario, against, more = {}) => ask(answerThreats, scenario, { against, trials: 200, ...more });

test("a grade begins at its bound", () =>
  expect([0, 0.0499, 0.05, 0.2, 0.4999, 0.5].map(gradeOf).join()).toBe("safe,safe,risky,deadly,deadly,lethal"));

test("each point is the very run of the party against that many, with the file's rules and distance only", async () => {
  const written = fight([{ use: "ghoul" }], { surprise: "foes", goals: { party: { holdOut: 1 } } });
  const [thug] = (await rate(written, ["Thug"])).result.foes;
  for (const { count, death, grade } of thug.points) {
    const { result, answer } = await ask(answerRun, fight([{ use: "thug", count }]), { trials: 200 });
    expect([death.value, grade]).toEqual([result.metrics["anyDead.party"].value, result.grade]);
    expect(answer).toMatch(new RegExp(`Grade: .*${grade}`));
  }
  const grades = thug.points.map(({ grade }) => grade);
  expect([thug.lethal, thug.deadly]).toEqual([grades.indexOf("lethal") + 1, grades.length - 1]);
  expect(thug.safe).toBe(grades.filter((grade) => grade === "safe").length);
});

test("more trials go to a grade that is in doubt, and the mildest foe comes first", async () => {
  const { foes } = (await rate(fight([{ use: "ghoul" }]), ["shoggoth", "wolf"], { trials: 4000 })).result;
  expect(foes.map(({ name }) => name)).toEqual(["wolf", "shoggoth"]);
  expect(foes[1]).toMatchObject({ safe: 0, lethal: 1, points: [{ trials: 1000 }] });
  for (const { tooClose, trials } of foes[0].points) expect(!tooClose || trials === 4000).toBe(true);
});

test("foes who beat everyone senseless are not called safe", async () => {
  const { answer, result } = await rate({ sides: { party: [{ use: "professor", con: 90 }], foes: [{ use: "dog" }] } }, [
    "mook",
  ]);
  expect(result.foes[0].points.at(-1).grade).toBe("safe");
  expect(answer).toMatch(/overwhelming at \d\+\.$/);
});

test("a story's party is rated too, and orders that need the file's foes are left out with a warning", async () => {
  const story = { kind: "story", rules: "rulebook", party, scenes: [{ foes: "ghoul" }] };
  const waiting = [{ use: "veteran", tactics: { waitFor: "Ghoul" } }, { use: "doctor" }];
  const [told, ordered] = [
    await rate(story, ["bear"]),
    await rate({ rules: "rulebook", sides: { party: waiting, foes: [{ use: "ghoul" }] } }, ["bear"]),
  ];
  expect(ordered.result.foes).toEqual(told.result.foes);
  expect([told.warnings, ordered.warnings]).toEqual([[], [expect.stringContaining("are left out")]]);
  await expect(rate(story, ["goul"])).rejects.toThrow('Did you mean "ghoul"?');
});

test("the party keeps its conditions, but for those that the file's own foes bring", async () => {
  const curse = { name: "curse", conditions: { cursed: [{ on: "turn", do: { exit: "dead" } }] } };
  const cursed = { use: "veteran", now: { conditions: { cursed: 1 } } };
  const own = await rate({ sides: { party: [{ ...cursed, powers: [curse] }], foes: ["dog"] } }, ["mook"]);
  const theirs = await rate({ sides: { party: [cursed], foes: [{ use: "dog", powers: [curse] }] } }, ["mook"]);
  expect([own.result.foes[0].points[0].grade, own.warnings]).toEqual(["lethal", []]);
  expect(theirs.result.foes[0].points[0].grade).toBe("safe");
  expect(theirs.warnings).toEqual([expect.stringContaining("conditions")]);
  const houseRules = [{ name: "fear", on: "roll", if: "Dog.up", do: "dice -= 1" }];
  await expect(rate({ houseRules, sides: { party, foes: ["dog"] } }, ["mook"])).rejects.toThrow("file's own foes");
});

test("a foe whom the party only runs from is not called safe", async () => {
  const wary = { style: "cautious", distance: 10, sides: { party: ["journalist"], foes: ["dog"] } };
  const { answer, result } = await rate(wary, ["crocodile"]);
  expect(result.foes[0].points[0].grade).toBe("safe");
  expect(answer).toBe("Crocodile: overwhelming at 1+.");
});
