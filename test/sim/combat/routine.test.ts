import fc from "fast-check";
import { expect, test } from "vitest";
import { compile } from "../../../sim/compile.js";
import { Sampler } from "../../../sim/dice/sampler.js";
import { playTrial } from "../../../sim/rules/game.js";
import { FACTS, OWN_WORDS, TRIGGERS } from "../../../sim/scenario/effect-words.js";
import { randomEffects } from "../../support/random-effects.js";
import { scenarioOf } from "../../support/scripted.js";

/** With a witness, there is no short cut. */
function expectTheLongWay(file, trials) {
  const scenario = scenarioOf(file);
  const [short, long] = [undefined, () => {}].map((witness) => {
    const dice = new Sampler(3);
    const game = compile(scenario, dice, witness);
    for (let trial = 1; trial <= trials; trial++) {
      dice.begin(trial);
      playTrial(game);
    }
    return game.scoresheet.takeCounts().join();
  });
  expect(short).toBe(long);
}

const brawler = (name, more) => ({ name, hp: 9, skills: { brawl: 60 }, weapons: [{ damage: "1d4" }], ...more });

test("one whom an effect gives another attack goes on attacking, though an order to flee has come to hold", () => {
  const cleave = { name: "cleave", on: "hit", limit: "1 per round", do: "actions += 1" };
  const ada = brawler("Ada", { attacks: 2, powers: [cleave], tactics: { plan: [{ when: "hp < 8", do: "flee" }] } });
  expectTheLongWay({ sides: { party: [ada], foes: [brawler("Bo")] } }, 200);
});

test("one who is raised far off in the middle of a turn is out of reach for the rest of it", () => {
  const rise = {
    name: "rise",
    effects: [
      { on: "start", do: [{ exit: "unconscious", who: "Cy" }, "position = 0"] },
      { on: "hurt", do: { revive: 3, who: "Cy" } },
    ],
  };
  const foes = [brawler("Bo", { powers: [rise] }), brawler("Cy", { tactics: { distance: 30, stance: "hold" } })];
  expectTheLongWay({ sides: { party: [brawler("Ada", { attacks: 3 })], foes } }, 200);
});

test("one who is made to dive in the middle of its own turn is up again after it", () => {
  const bo = brawler("Bo", { tactics: { fleeAtHp: 1 } });
  const ada = brawler("Ada", { powers: [{ name: "trip", on: "hit", do: "other.dived = 1" }] });
  expectTheLongWay({ sides: { party: [ada], foes: [bo] } }, 200);
});

test("under random effects, styles and distances, the short cut plays what the long way does", () => {
  const setting = fc.record({
    style: fc.constantFrom("plain", "sensible", "cautious"),
    distance: fc.constantFrom(0, 0, 6, 20),
    attacks: fc.constantFrom(1, 3),
  });
  const check = (file, { style, distance, attacks }) => {
    const [party, foes] = [file.sides.party, file.sides.foes].map(([first], side) => [
      { ...first, attacks },
      brawler(`Second ${side}`, { attacks, powers: first.powers }),
    ]);
    expectTheLongWay(
      JSON.parse(JSON.stringify({ ...file, maxRounds: 6, style, distance, sides: { party, foes } })),
      30,
    );
  };
  fc.assert(fc.property(randomEffects, setting, check), {
    seed: 12,
    numRuns: Number(process.env.RUNS ?? 25),
    endOnFailure: true,
  });
});

/** Things that can befall either of two in the middle of a turn. */
const UPSETS = [
  { on: "hurt", do: { shock: "1d6/1d10" } },
  { on: "hit", do: { shock: "1d6/1d10" } },
  { on: "ally down", limit: "1 per scene", do: { revive: 3, who: "other" } },
  { on: "hurt", if: "hp < 4", do: { exit: "fled" } },
  { on: "hit", do: "other.helpless = 1" },
  { on: "hurt", do: "mov = 2" },
  { on: "hurt", do: "prone = 1" },
];

test("where people stand apart, the short cut steps and strikes as the long way does", () => {
  const one = fc.record({
    attacks: fc.constantFrom(1, 2, 4),
    dex: fc.constantFrom(40, 50, 60),
    powers: fc
      .subarray(UPSETS, { maxLength: 2 })
      .map((effects) => effects.map((it, at) => ({ name: `p${at}`, ...it }))),
    tactics: fc.record(
      {
        style: fc.constantFrom("sensible", "reckless"),
        distance: fc.constantFrom(0, 3, 7, 12),
        stay: fc.boolean(),
        target: fc.constantFrom("random", "weakest"),
        stance: fc.constantFrom("charge", "hold"),
        fleeAtHp: fc.constant(3),
      },
      { requiredKeys: [] },
    ),
  });
  const sides = fc.array(fc.array(one, { minLength: 1, maxLength: 3 }), { minLength: 2, maxLength: 3 });
  const check = (all, distance) => {
    const named = all.map((side, at) => [`side${at}`, side.map((more, own) => brawler(`Ada ${at}${own}`, more))]);
    expectTheLongWay(JSON.parse(JSON.stringify({ distance, maxRounds: 8, sides: Object.fromEntries(named) })), 25);
  };
  fc.assert(fc.property(sides, fc.constantFrom(0, 5, 10), check), {
    seed: 12,
    numRuns: Number(process.env.RUNS ?? 60),
    endOnFailure: true,
  });
});

test.each([
  ["nothing changes", []],
  ["an effect spoils her aim", [{ name: "shakes", on: "hurt", do: "skills.handgun = 5" }]],
  ["an effect gives more attacks", [{ name: "fury", on: "hurt", do: "attacks = 4" }]],
])("one who picks her weapon picks as the long way does, where %s", (_, houseRules) => {
  const ada = { name: "Ada", hp: 25, skills: { brawl: 55, handgun: 50 }, weapons: [".38 revolver", "large club"] };
  const foes = [{ use: "cultist", count: 2 }, brawler("Bo", { armor: 4 })];
  expectTheLongWay({ style: "sensible", distance: 25, houseRules, sides: { party: [ada, brawler("Cy")], foes } }, 300);
});

test("an order whose test rolls dice is asked once in a turn", () => {
  const ada = brawler("Ada", { tactics: { plan: [{ when: "1d6 > 4", do: "wait" }] } });
  expectTheLongWay({ distance: 12, sides: { party: [ada], foes: [brawler("Bo")] } }, 200);
});

test.each([{ shock: 5 }, "dived = 1", "helpless = 1"])("one who is troubled by its own act: %o", (step) => {
  for (const tactics of [{}, { fleeAtHp: 1 }]) {
    const ada = brawler("Ada", { int: 99, tactics, powers: [{ name: "dread", on: "act", do: step }] });
    expectTheLongWay({ sides: { party: [ada], foes: [brawler("Bo")] } }, 200);
  }
});

test.each([{ damage: "1d4+db", impale: true }, { damage: "1d6+db/2" }])(
  "usual and extreme blows follow a rolled damage bonus: %o",
  (weapon) => {
    const one = (name) => brawler(name, { hp: 30, str: "1d20*10", weapons: [weapon] });
    expectTheLongWay({ sides: { party: [one("Ada")], foes: [one("Bo")] } }, 200);
  },
);

test.each([
  ["dives", { weapons: [".32 revolver"] }, { tactics: { dive: true } }, {}],
  ["is held", { tactics: { maneuver: "hold" } }, {}, {}],
  ["is surprised", {}, {}, { surprise: { by: "party" } }],
  ["starts held", {}, { now: { heldBy: "Cy" } }, {}],
  ["is made unaware", { powers: [{ name: "feint", on: "hit", do: "other.unaware = 1" }] }, {}, {}],
  ["is disabled by a bout", { sanityLoss: "5/1d10" }, { int: 99, hp: 30 }, {}],
])("one who %s is attacked as the long way attacks it", (_, ada, bo, more) => {
  const party = [brawler("Ada", { dex: 90, ...ada }), brawler("Cy", { dex: 80 })];
  expectTheLongWay({ ...more, sides: { party, foes: [brawler("Bo", { hp: 20, ...bo })] } }, 200);
});

const WITH_FACTS = Object.keys(TRIGGERS).filter((on) => TRIGGERS[on].facts);

test.each(WITH_FACTS)("an effect on %s is told each fact just as the long way tells it", (on) => {
  const spear = { damage: "1d4", impale: true };
  const party = [brawler("Ada", { weapons: [spear] }), brawler("Di", { weapons: [".32 revolver"] })];
  const foes = [brawler("Bo", { hp: 20, weapons: [spear], hide: "halves-bullets" })];
  for (const fact of FACTS)
    expectTheLongWay({ houseRules: [{ name: "counts", on, if: fact, do: "mp += 1" }], sides: { party, foes } }, 15);
});

const IN_A_MELEE = ["turn", "act", "targeted", "roll", "deal damage", "take damage", "hit", "ally down", "round start"];

test.each(IN_A_MELEE)("an effect on %s finds each of its owner's words just as the long way leaves it", (on) => {
  const side = (...names) => names.map((name) => brawler(name, { attacks: 2, weapons: [{ damage: "1d6" }] }));
  const sides = { party: side("Ada", "Di"), foes: side("Bo", "Cy") };
  for (const word of Object.keys(OWN_WORDS).filter((one) => one !== "side"))
    for (const test of [word, `${word} < 1`])
      expectTheLongWay({ houseRules: [{ name: "asks", on, if: test, do: "mp += 1" }], sides }, 4);
});
