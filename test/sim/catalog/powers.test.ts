import { describe, expect, test } from "vitest";
import { FOES } from "../../../sim/catalog/foes.js";
import { POWERS } from "../../../sim/catalog/powers.js";
import { SPELLS } from "../../../sim/catalog/spells.js";
import { damages, duel, EXTREME, fight, HIT, MISS, person, pistol } from "../combat/fights.js";
import { DODGES, expectMove, fist, odds, round, SHAKEN, WAITS } from "./support.js";

const poke = fist(1);
const gun = (more = {}) => ({ weapons: [{ ...pistol, damage: 1, impale: false, ...more }] });
const striking = (ada = poke, bo = {}, top = {}) => round(ada, { ...WAITS, ...bo }, top);
const struck = (bo = poke, ada = {}, top = {}) => round({ ...WAITS, ...ada }, bo, top);
const [TWO, FAR] = [{ maxRounds: 2 }, { distance: 10 }];
const TOUGH = { hp: 60 };
const timeline = (event) => ({ kind: "sanity", investigators: [{ name: "Ada", pow: 90 }], events: [event] });
const ambushed = round({ tactics: { defend: "dodge" } }, poke, { surprise: { by: "foes" } });
const checking = (check) =>
  striking(
    { ...WAITS },
    {},
    { sceneRules: [{ name: "test", on: "start", do: { check, who: "Ada", pass: { hurt: 1, who: "Bo" } } }] },
  );
const listening = (check) => ({ ...checking(check), sides: striking({ ...WAITS, skills: { [check]: 50 } }).sides });
const using = (use, params) => ({ use, params });

/** A power that Ada is given, a scenario, and what it moves there: up, down, or by exactly so much. */
// prettier-ignore
const ROWS = [
  [using("holds and drains", { squeeze: 2, busy: 0 }), striking(poke, {}, TWO), "hpLost.Bo", "up"],
  [using("bites and holds", { squeeze: 3 }), striking({ ...poke, str: 54 }, {}, TWO), "hpLost.Bo", 0.99 * (3 - 0.99)],
  [using("holds helpless", { strength: 50 }), striking(poke, {}, TWO), "dead.Bo", 0.99],
  [using("engulfs", { blow: 0, squeeze: 3 }), striking(poke, {}, TWO), "hpLost.Bo", 0.99 * 3 - 2 * 0.99],
  ["carries off", striking(poke, {}, TWO), "dead.Bo", "up"],
  [using("special attack", { using: "horn" }), striking({ weapons: [...poke.weapons, { name: "horn", damage: 3 }] }), "hpLost.Bo", 0.99 * 2],
  [using("area attack", { harm: 5 }), striking(fist(0)), "hpLost.Bo", 0.4 * 0.5 * 5],
  ["devours", striking(), "dead.Bo", 1],
  [using("overwhelms", { harm: 3 }), round(poke, DODGES), "hpLost.Bo", "up"],
  ["floating knife", striking(WAITS), "hpLost.Bo", "up"],
  ["ignores armor", striking(poke, { armor: 3 }), "hpLost.Bo", 0.99],
  [using("venom", { harm: 4 }), striking(), "hpLost.Bo", 0.99 * (0.9 * 4 + 0.1 * 2)],
  [using("ichor", { harm: 1 }), striking({ ...poke, tactics: { plan: [{ when: "round > 1", do: "wait" }] } }, {}, TWO), "hpLost.Bo", 0.99 * (1 + 0.6)],
  [using("drains pow", { amount: 50 }), round({ ...poke, hp: 30 }, { ...WAITS, dex: 40, powers: [using("floating knife", { harm: 1 })] }), "hpLost.Ada", "down"],
  [using("steals magic points", { amount: 10 }), round(poke, { ...WAITS, powers: ["floating knife"] }), "hpLost.Ada", "down"],
  ["heat shock", striking(fist(4)), "hpLost.Bo", -0.99],
  ["sets alight", striking({ ...fist(1, { tags: ["fire"] }), tactics: { plan: [{ when: "round > 1", do: "wait" }] } }, {}, { maxRounds: 3 }), "hpLost.Bo", 0.99 * 0.5 * (1 + 0.6 * 2)],
  ["stuns", round({ ...fist(1, { tags: ["electric"] }), tactics: { defend: "none" } }, { ...poke, tactics: { defend: "none" } }), "hpLost.Ada", -0.99 * 0.99],
  [using("explodes", {}), striking(gun({ damage: 8, tags: ["blast"] }), TOUGH, { distance: 5 }), "hpLost.Ada", 0.5 * 4 + 0.01 * 8],
  ["hypnosis", struck({}, { dex: 99, tactics: { defend: "none" } }), "hpLost.Ada", "down"],
  [using("maddening", { loss: "1/1" }), striking(WAITS, {}, { maxRounds: 3, ...SHAKEN }), "san.Bo", -1],
  ["resists", struck(), "hpLost.Ada", -0.99],
  ["hard to hit", struck(gun(), {}, FAR), "hpLost.Ada", -0.25],
  ["invisible", struck(gun(), {}, FAR), "hpLost.Ada", -0.25],
  ["flickers", struck(gun(), {}, FAR), "hpLost.Ada", -0.125],
  [using("vanishes", { when: "always" }), struck(gun(), {}, FAR), "hpLost.Ada", 0.2 * 0.25 - 0.5],
  ["regeneration", struck(fist(5), { hp: 10, con: 200 }, TWO), "win.foes", "down"],
  [using("warded", { points: 3 }), struck(fist(2), {}, TWO), "hpLost.Ada", -(0.99 * 0.99 * 3 + 2 * 0.99 * 0.01 * 2)],
  ["shatters", struck(fist(4)), "dead.Ada", 0.99 * 0.2],
  ["turns to smoke", struck(fist(13)), "dead.Ada", -0.99],
  ["bane", struck(fist(6, { tags: ["silver"] })), "dead.Ada", 0.99],
  ["undone", struck(fist(1, { tags: ["fated"] })), "dead.Ada", 0.99],
  ["scatters", struck(), "win.foes", 0.99],

  ["alert", ambushed, "hpLost.Ada", "down"],
  ["quick draw", round({ weapons: [".32 revolver"], hp: 1 }, { ...poke, hp: 1, dex: 90 }), "win.party", "up"],
  ["nimble", round({ ...gun(), dex: 30, tactics: { dive: true } }, gun(), FAR), "hpLost.Bo", 0.5],
  ["outmaneuver", round({ tactics: { maneuver: "knock-out" } }, { ...DODGES, build: 1 }), "win.party", "up"],
  ["heavy hitter", striking(fist("2d4")), "hpLost.Bo", 0.99 * 2.5],
  ["rapid attack", striking(), "hpLost.Bo", 0.99],
  ["fleet footed", round(DODGES, { ...poke, attacks: 3 }), "hpLost.Ada", "down"],
  ["tough guy", struck(fist(7)), "hpLost.Ada", -0.99 * 5],
  ["stout constitution", struck(fist(4, { tags: ["poison"] })), "hpLost.Ada", -0.99 * 2],
  ["resilient", timeline({ loss: "4/4" }), "san.Ada", 4],
  ["hardened", { ...timeline(), events: [{ day: 1, loss: "3/3" }, { loss: "2/2", mythos: true }] }, "san.Ada", 3],
  [using("quick healer", { more: 2 }), { kind: "story", party: [person("Ada", 60)], scenes: [{ rest: "1 day", sceneRules: [{ use: "fall", params: { harm: 5 } }] }] }, "hpLost.Ada", -2],
  ["endurance", checking("con"), "hpLost.Bo", 0.25],
  ["strong willed", checking("pow"), "hpLost.Bo", 0.25],
  ["sharp witted", checking("int"), "hpLost.Bo", 0.25],
  ["keen hearing", listening("listen"), "hpLost.Bo", 0.25],
  ["keen vision", listening("spot hidden"), "hpLost.Bo", 0.25],
  ["rapid fire", striking({ ...gun({ skill: "handgun" }), skills: { handgun: 50 }, tactics: { shots: 2 } }, {}, FAR), "hpLost.Bo", 0.5],
  ["beady eye", striking(gun(), { build: -2 }, FAR), "hpLost.Bo", 0.25],
  ["night vision", striking(gun(), {}, { ...FAR, sceneRules: ["darkness"] }), "hpLost.Bo", 0.25],
  ["mook", struck(fist(3), { hp: "9/12" }), "win.foes", 0.99],
  ["villain", striking({ ...gun(), hero: false }, {}, { ...FAR, rules: { luck: "core" }, trials: 500 }), "hpLost.Bo", "up"],
].map(([power, ...rest]) => [power.use ?? power, power, ...rest]);

function given(data, ...powers) {
  const copy = structuredClone(data);
  (copy.investigators ?? copy.party ?? copy.sides.party)[0].powers = powers;
  return copy;
}

test.each(ROWS)("%s", (name, power, data, metric, change) =>
  expectMove(name, data, given(data, power), metric, change),
);

test("no talent is paid for in the last act", async () => {
  const found = await odds({ ...given(striking(), "rapid attack"), houseRules: ["no luck in the last act"] });
  expect(found["fired.rapid attack"]).toBe(0);
});

test("tickles", () => {
  const data = round(
    { ...poke, tactics: { defend: "none" } },
    { ...poke, tactics: { defend: "none" } },
    { maxRounds: 3 },
  );
  const holds = using("holds and drains", { blow: 0, busy: 0 });
  const [plain, tickling] = [[holds], ["tickles", holds]].map((powers) => given(data, ...powers));
  return expectMove("tickles", plain, tickling, "hpLost.Ada", "down");
});

test("every ready power is tried above", () => {
  const tried = [...ROWS.map(([name]) => name), "tickles"];
  expect(POWERS.filter(({ name }) => !tried.includes(name))).toEqual([]);
});

describe("a hold", () => {
  const holder = (name, dex, squeeze) =>
    person(name, dex, { ...fist(0), powers: [using("holds and drains", { squeeze })] });

  test("wounds only those whom that one holds", () => {
    // Bo seizes Ada and Cy seizes Di; each fails to get free.
    const played = fight(
      [person("Ada", 30, WAITS), person("Di", 20, WAITS)],
      [holder("Bo", 60, 1), holder("Cy", 50, 3)],
      [
        [0, HIT],
        [1, HIT],
        [MISS, MISS],
        [MISS, MISS],
      ],
    );
    expect(damages(played)).toEqual([
      ["Ada", 1],
      ["Di", 3],
    ]);
  });

  test("ends with a major wound to the holder", async () => {
    const wounded = { name: "wounded", on: "round end", if: "round = 1", do: { hurt: 6, who: "Bo" } };
    const sides = { party: person("Ada", 30, WAITS), foes: holder("Bo", 60, 1) };
    expect((await odds({ sides, maxRounds: 2, sceneRules: [wounded] }))["hpLost.Ada"]).toBe(0);
  });
});

describe("foes", () => {
  const armed = (name, weapon, dex) =>
    person(name, dex, { hp: 150, armor: 1, san: 99, fearless: true, weapons: [weapon], skills: { throw: 60 } });
  const party = [
    armed("Ada", "torch", 90),
    armed("Bo", { name: "blade", damage: "6d6+db", impale: true, tags: ["silver", "fated", "magic"] }, 20),
    armed("Cy", { use: ".45 revolver", skill: 60 }, 70),
    armed("Di", { name: "maul", damage: "8d6+db", tags: ["electric"] }, 30),
  ];

  test.each(FOES.filter(({ entry }) => entry.powers))(
    "each power of the $name comes into play",
    async ({ name, entry }) => {
      const found = await odds({ sides: { party, foes: name }, maxRounds: 12 }, 150);
      const names = entry.powers.map((power) => power.name ?? power.use ?? power);
      expect(names.filter((power) => !(found[`fired.${power}`] > 0))).toEqual([]);
    },
  );

  test("a duel with a ghoul is solved exactly, and it holds on", async () => {
    const found = await odds({
      sides: { party: { use: "veteran", weapons: ["machete"], fearless: true }, foes: "ghoul" },
    });
    expect(found["win.party"] + found["win.foes"] + found.draw).toBeCloseTo(1, 9);
    expect(found["fired.bites and holds"]).toBeGreaterThan(0);
  });

  test.each([
    ["shoggoth", fist(9), 1],
    ["shoggoth", fist(9, { tags: ["fire"] }), 4],
    ["dark young", fist(9, { tags: ["fire"] }), 0],
    ["mummy", gun({ damage: 5, impale: true }), 0],
    ["hound of tindalos", fist(9), 0],
    ["hound of tindalos", fist(9, { tags: ["magic"] }), 7],
    ["formless spawn", fist(7, { tags: ["magic"] }), 0],
    ["formless spawn", fist(7, { tags: ["fire"] }), 7],
    ["crawling one", gun({ damage: 5 }), 1],
    ["star vampire", gun({ damage: 12 }), 2],
    ["fire vampire", fist(9), 0],
  ])("%#: a %s takes what its hide allows", (use, weapon, points) => {
    const foe = { use, name: "Bo", tactics: { defend: "none" } };
    const played = fight([person("Ada", 99, { ...weapon, fearless: true })], [foe], [HIT]);
    expect(damages(played).filter(([who]) => who === "Bo")).toEqual(points > 0 ? [["Bo", points]] : []);
  });
});

describe("weapons", () => {
  test.each([
    ["torch", "sets alight"],
    ["flamethrower", "sets alight"],
    ["dynamite", "explodes"],
    ["hand grenade", "explodes"],
    ["taser", "stuns"],
  ])("%s brings its power", async (weapon, power) => {
    expect((await odds(striking({ weapons: [weapon] }), 100))[`fired.${power}`]).toBeGreaterThan(0);
  });

  test("a bucket of water hurts a fire vampire, and nobody else", async () => {
    const doused = async (foe) =>
      (
        await odds(
          {
            maxRounds: 1,
            sides: {
              party: person("Ada", 99, { weapons: ["bucket of water"] }),
              foes: { ...foe, name: "Bo", ...WAITS },
            },
          },
          200,
        )
      )["hpLost.Bo"];
    expect(await doused({ use: "fire vampire" })).toBeGreaterThan(0);
    expect(await doused({ use: "thug" })).toBe(0);
  });

  test("a burst is one roll for three bullets, of which one hits, or all on an extreme success", () => {
    const shooter = { weapons: [{ use: "M16A2", skill: 50, damage: 1, impale: false }], tactics: { shots: 3 } };
    const burst = (roll) => duel(shooter, WAITS, [roll], { distance: 50, maxRounds: 1 });
    expect(burst(HIT).asked).toMatchObject([{ dice: 0 }]);
    expect(burst(HIT).of("shot")).toMatchObject([{ bullets: 3 }]);
    expect([HIT, EXTREME, MISS].map((roll) => damages(burst(roll)).length)).toEqual([1, 3, 0]);
  });
});

describe("spells", () => {
  const caster = (spell) => ({
    pow: 150,
    mp: 40,
    hp: 60,
    fearless: true,
    spells: [spell],
    tactics: { defend: "none", plan: [{ when: "mp = 40", do: `cast ${spell.use ?? spell}` }, { do: "wait" }] },
  });
  const knife = { ...WAITS, powers: [using("floating knife", { harm: 1 })] };
  // prettier-ignore
  const CAST = [
    ["Dominate", [{ ...poke, tactics: { defend: "none" } }, { name: "Cy", dex: 30, ...poke, tactics: { defend: "none" } }], "hpLost.Cy", "up"],
    ["Implant Fear", WAITS, "fled.Bo", "up"],
    ["Wither Limb", WAITS, "hpLost.Bo", "up"],
    ["Breath of the Deep", WAITS, "hpLost.Bo", "up"],
    ["Dread Curse of Azathoth", knife, "hpLost.Ada", "down"],
    ["Evil Eye", knife, "hpLost.Ada", "down"],
    [{ use: "Fist of Yog-Sothoth", points: 5 }, WAITS, "win.party", "up"],
    ["Death Spell", WAITS, "hpLost.Bo", "up"],
  ].map(([spell, ...rest]) => [spell.use ?? spell, spell, ...rest]);

  test.each(CAST)("%s", async (_, spell, foes, metric, change) => {
    const cast = caster(spell);
    const [before, after] = await Promise.all(
      [{ ...cast, ...WAITS }, cast].map((ada) => odds(round(ada, foes, { maxRounds: 3 }), 1_000)),
    );
    expect((after[metric] - before[metric]) * (change === "up" ? 1 : -1)).toBeGreaterThan(0.1);
  });

  test("every spell with steps is tried above", () => {
    expect(SPELLS.filter(({ at }) => at(1).do).map(({ name }) => name)).toEqual(CAST.map(([name]) => name));
  });

  test("Dominate lasts until the next round ends", () => {
    const foes = [person("Bo", 40, { ...poke, tactics: { defend: "none" } }), person("Cy", 30, WAITS)];
    const ada = caster("Dominate");
    const played = fight(
      [person("Ada", 60, { ...ada, tactics: { ...ada.tactics, target: "first" } })],
      foes,
      [[HIT, MISS], HIT, HIT, HIT],
      { maxRounds: 3 },
    );
    expect(damages(played).map(([who]) => who)).toEqual(["Cy", "Cy", "Ada"]);
  });
});

test("each of a condition goes through those on whom the owner has set it, though it ends with nobody", async () => {
  const marks = (name, victim, points) => ({
    name,
    ...WAITS,
    powers: [
      {
        name: "marks",
        conditions: { marked: [] },
        effects: [
          { on: "start", do: `${victim}.marked = forever` },
          { on: "turn", do: { each: "marked", do: { hurt: points, who: "other" } } },
        ],
      },
    ],
  });
  const found = await odds(round([WAITS, { name: "Di", ...WAITS }], [marks("Bo", "Ada", 1), marks("Cy", "Di", 3)]), 10);
  expect([found["hpLost.Ada"], found["hpLost.Di"]]).toEqual([expect.closeTo(1, 9), expect.closeTo(3, 9)]);
});
