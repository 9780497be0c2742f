// The questions, asked of a fight that is under way or is no plain melee.
import { expect, test } from "vitest";
import { answerAdvise } from "../../src/api/advise.js";
import { cocsim, cocsimJson, tempFolder } from "../support/cocsim.js";
import { ask } from "../support/variants.js";

const answer = (command, file, ...flags) =>
  cocsimJson([command, "a.json", "--workers", 1, ...flags], { cwd: tempFolder({ "a.json": file }) });
/** With only the `extras` that are read: the map of other skills costs more than all the rest. */
const advice = async (file, settings) => (await ask(answerAdvise, file, settings)).result;
const ADA = { name: "Ada", hp: 6, skills: { brawl: 60, dodge: 40 }, weapons: ["large club"] };
const DEAD = { name: "Ali", now: { status: "dead" } };
const duel = (foe, top) => ({ maxRounds: 6, sides: { party: [ADA], foes: [{ name: "Bo", hp: 6, ...foe }] }, ...top });
const pistol = { name: "pistol", skill: 80, damage: "1d10", range: 15 };

test.each([
  ["a gun", duel({ weapons: [pistol] }, { now: { round: 2, turn: "Bo" } })],
  ["an ambush", duel({ weapons: ["large club"] }, { surprise: { by: "foes" } })],
  ["a foe yet to come", duel({ arrives: 3 }, { goals: { party: { holdOut: 3 } } })],
])("the next attack is priced in the fight as it is, with %s", async (_, file) => {
  const { moment, policies } = await advice(file, { trials: 4_000, extras: false });
  const { value, low, high } = moment.defences[0].chance;
  expect(moment.method).toBe("sampled");
  expect(Math.abs(value - policies.optimal.metrics["win.party"].value)).toBeLessThan(1.5 * (high - low));
});

test("to hold out until a round that is past is refused", async () => {
  const cwd = tempFolder({ "a.json": duel({}, { now: { round: 5 } }) });
  const { status, stderr } = await cocsim(["advise", "a.json", "--goal", "hold-out", "--rounds", 3], { cwd });
  expect([status, stderr]).toEqual([2, expect.stringContaining("For 3 more, ask for 7")]);
});

test("one who runs and is caught is still attacked in that round", async () => {
  const party = [{ name: "Ada", dex: 99, mov: 3, hp: "2/10", tactics: { plan: "flee" } }];
  const file = {
    style: "sensible",
    goals: { party: { holdOut: 1 } },
    sides: { party, foes: [{ use: "thug", count: 4 }] },
  };
  expect((await answer("run", file, "--trials", 500)).metrics["win.party"].high).toBeLessThan(0.2);
});

test("the dead have no part in a style", async () => {
  const nurse = { name: "Nurse", skills: { "first aid": 75, brawl: 50 } };
  const deaths = async (skill) => {
    const party = [{ ...DEAD, skills: { "first aid": skill } }, nurse, { name: "Bob", now: { status: "dying" } }];
    const file = { style: "sensible", sides: { party, foes: [{ use: "cultist", count: 3 }] } };
    return (await answer("run", file, "--trials", 500)).metrics["dead.Bob"].value;
  };
  expect(await deaths(80)).toBe(await deaths(70));
});

const bereaved = {
  style: "sensible",
  sides: { party: [DEAD, { ...ADA, hp: 12, mov: 10, dex: 80 }], foes: [{ use: "cultist", count: 3 }] },
};

test("with one dead already, a plan to stay alive minds the living, and is named for what they do", async () => {
  const [best] = (await answer("plan", bereaved, "--goal", "alive", "--trials", 2_000)).plans;
  expect(best.metrics["moreDead.party"].value).toBe(best.metrics["dead.Ada"].value);
  expect(best.metrics["dead.Ada"].value).toBeLessThan(0.02);
  expect(best.label).not.toContain("hopeless");
});

test("threats take no account of the dead, or of the file's last round", async () => {
  const threats = async (file) => (await answer("threats", file, "--against", "thug", "--trials", 500)).foes;
  const [[mourning], [alone]] = [
    await threats({ ...bereaved, maxRounds: 1 }),
    await threats({ ...bereaved, sides: { ...bereaved.sides, party: bereaved.sides.party.slice(1) } }),
  ];
  expect([mourning.safe, mourning.risky, mourning.overwhelming]).toEqual([alone.safe, alone.risky, alone.overwhelming]);
});

test("why grades as run does, with one dead already", async () => {
  const [why, run] = [await answer("why", bereaved, "--trials", 500), await answer("run", bereaved, "--trials", 500)];
  expect([why.anyDead.value, why.grade]).toEqual([run.metrics["moreDead.party"].value, run.grade]);
});

test.each([
  ["is set in the fight", {}],
  ["holds already", { now: { conditions: { gripped: { turns: 9, source: "Bo" } } } }],
])("a death by a condition that %s is laid at its source's door", async (_, ada) => {
  const conditions = { gripped: { endsWithSource: true, effects: [{ on: "turn", do: { hurt: 4 } }] } };
  const file = duel({ hp: 50, powers: [{ name: "grip", on: "hit", do: "other.gripped = 9", conditions }] });
  const { deaths } = await answer(
    "why",
    { ...file, sides: { ...file.sides, party: [{ ...ADA, ...ada }] } },
    "--trials",
    300,
  );
  expect([...new Set(deaths.filter((one) => one.with === "grip").map(({ by }) => by))]).toEqual(["Bo"]);
});

test("the Keeper's lever of distance moves one who has a distance of her own", async () => {
  const party = [{ use: "veteran", distance: 40 }];
  const file = { distance: 40, sides: { party, foes: [{ use: "cultist", count: 3 }] } };
  const { sensitivity } = await answer("run", file, "--sensitivity", "--trials", 500);
  const near = sensitivity.changes.find(({ label }) => label === "start within reach");
  expect(near.difference["win.party"].value).not.toBe(0);
});

test("what was lost before a story began is no part of its first scene", async () => {
  const party = [{ name: "Ada", hp: "2/20", pow: 60, now: { san: 30 } }];
  const { metrics } = await answer("run", { kind: "story", party, scenes: [{ rest: 1 }, { rest: 1 }] }, "--trials", 20);
  expect([metrics["scene1.hpLost"].value, metrics["scene1.sanLost"].value]).toEqual([0, 0]);
});

test("a flight that the tactics as written lead to is pursued in every figure of the advice", async () => {
  const runner = { ...ADA, dex: 99, tactics: { plan: "flee" } };
  const file = {
    rules: { sanityInCombat: false },
    sides: { party: [runner], foes: [{ use: "hunting horror", count: 4 }] },
  };
  const { moment, policies, turn } = await advice(file, { goal: "alive", trials: 500, extras: "turn" });
  const chances = [moment.defences[0], policies.optimal, turn.ranked.find((one) => one.do === "flee")];
  expect(Math.max(...chances.map(({ chance }) => chance.high))).toBeLessThan(0.5);
});

test("a kind of foe has one card, whatever holds of one of them now", async () => {
  const houseRules = [{ name: "fire", conditions: { burning: [{ on: "turn", do: { hurt: 2 } }] } }];
  const cards = async (now) => {
    const foes = [
      { name: "Bo 1", hp: 6, now },
      { name: "Bo 2", hp: 6 },
    ].map((one) => ({ use: "cultist", ...one }));
    const { card, otherCards } = await advice(
      { houseRules, sides: { party: [ADA], foes } },
      { trials: 200, extras: "card" },
    );
    return [card.rows, otherCards];
  };
  expect(await cards({ hp: 3, conditions: { burning: 4 } })).toEqual(await cards(undefined));
});

test("a card for holding out says which round it is for", async () => {
  const file = duel({}, { now: { round: 2 } });
  const { stdout } = await cocsim(["advise", "a.json", "--goal", "hold-out", "--rounds", 4], {
    cwd: tempFolder({ "a.json": file }),
  });
  expect(stdout.replaceAll(/\s+/g, " ")).toContain("It is for round 2.");
});

test("a replay is not sought by a metric that one variant lacks", async () => {
  const cwd = tempFolder({ "a.json": { sides: { party: [ADA], foes: ["thug", "dog"] } } });
  const { stderr } = await cocsim(["replay", "a.json", "--vary", "Dog.count=1,0", "--where", "dead.Dog 1"], { cwd });
  expect(stderr).toContain("Choose a metric that every variant has");
});
