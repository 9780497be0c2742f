import { expect, test } from "vitest";
import { FOES } from "../../../sim/catalog/foes.js";
import { NATURES } from "../../../sim/catalog/natures.js";
import { draftOf } from "../../../src/scenario/load/draft.js";
import { sample } from "../../support/agreement.js";

const party = ["detective", "doctor", "journalist", "veteran"];
const file = (more = {}) => ({ distance: 15, sides: { party, foes: [{ use: "cultist", count: 6 }] }, ...more });
const tacticsIn = (data, edits = []) => {
  const { scenario } = draftOf(data).resolve(edits);
  const fight = scenario.scenes?.[0] ?? scenario;
  return Object.fromEntries(fight.sides.flatMap(({ members }) => members.map(({ name, tactics }) => [name, tactics])));
};

test("a plain style is no style at all", () => {
  expect(draftOf(file({ style: "plain" })).resolve().scenario).toEqual(draftOf(file()).resolve().scenario);
});

test("sensible people take their parts by what they are good at", () => {
  expect(tacticsIn(file({ style: "sensible" }))).toMatchObject({
    Detective: { weapon: "best", shots: "best", target: "weakest", stance: "let them come" },
    Doctor: { stance: "keep back", defend: "dodge", plan: [{ action: { do: "first aid" } }] },
    "Cultist 1": { stay: true, pursues: true, defend: "fight-back" },
  });
});

test("what is stated wins over a style, and one's own style over the scenario's", () => {
  const edits = Object.entries({
    "Doctor.tactics.defend": "fight-back",
    "Doctor.tactics.plan": "[wait]",
    "Veteran.tactics.style": "reckless",
  });
  const { Doctor, Veteran } = tacticsIn(
    file({ style: "cautious" }),
    edits.map(([path, value]) => ({ path, value })),
  );
  expect([Doctor.defend, Doctor.retreat, Doctor.plan.map(({ action }) => action.do)]).toEqual([
    "fight-back",
    "early",
    ["wait", "first aid"],
  ]);
  expect([Veteran.style, Veteran.retreat, Veteran.stance]).toEqual(["reckless", undefined, undefined]);
});

test("the party's style makes the foes pursue, and gives them no other habit", () => {
  const tactics = tacticsIn({ sides: { party, foes: ["thug"] } }, [{ path: "party.tactics.style", value: "sensible" }]);
  expect([tactics.Thug.pursues, tactics.Thug.morale, tactics.Thug.stay]).toEqual([true, undefined, undefined]);
});

test("foes have morale by their nature, unless it is stated", () => {
  const foes = ["thug", "zombie", "cultist", "ghoul", { use: "wolf", morale: "unbreakable" }];
  const tactics = tacticsIn({ style: "sensible", sides: { party, foes } });
  const morales = ["Thug", "Zombie", "Cultist", "Ghoul", "Wolf"].map((name) => tactics[name].morale ?? "unbreakable");
  expect(morales).toEqual(["shaky", "unbreakable", "unbreakable", "steady", "unbreakable"]);
});

test("every nature is that of a foe in the catalogue", () => {
  expect(FOES.map(({ name }) => name)).toEqual(expect.arrayContaining([...NATURES.keys()]));
});

test("a style casts the spells that one has, and the party goes for the caster", () => {
  const tactics = tacticsIn({ style: "sensible", sides: { party, foes: [{ name: "Seer", spells: ["Wrack"] }] } });
  expect([tactics.Seer.plan[0].action, tactics.Veteran.singleOut]).toEqual([
    { do: "cast", spell: "Wrack" },
    ["caster"],
  ]);
});

test("the party goes for the one whom it must fell, and cautious monsters are no shakier than ever", () => {
  const foes = [{ use: "cultist", name: "Priest" }, "ghoul"];
  const tactics = tacticsIn({ style: "cautious", goals: { party: { fell: "priest" } }, sides: { party, foes } });
  expect([tactics.Veteran.singleOut, tactics.Ghoul.singleOut, tactics.Ghoul.morale]).toEqual([
    ["Priest"],
    undefined,
    "steady",
  ]);
});

test("nobody waits or walks away from a clock", () => {
  const { Veteran } = tacticsIn(file({ style: "cautious", goals: { foes: { clock: 3 } } }));
  expect(Veteran.retreat).toBeUndefined();
});

test("a story's fights take its style, under a scene's own tactics", () => {
  const scenes = [{ foes: ["thug"], tactics: { target: "first" } }];
  expect(tacticsIn({ kind: "story", style: "sensible", party, scenes }).Veteran).toMatchObject({
    target: "first",
    weapon: "best",
  });
});

test("the order of the party's lines changes nobody's part", () => {
  const twins = ["Al", "Bo"].map((name) => ({ name, skills: { brawl: 60, "first aid": 60 } }));
  const styled = (members) =>
    tacticsIn({ style: "sensible", sides: { party: [...members, "doctor"], foes: ["thug"] } });
  expect(styled(twins)).toEqual(styled(twins.toReversed()));
});

test("on the run, the cautious slow down for a bad fall and not for a scrape", () => {
  const cautionAt = (damage) => {
    const track = { length: 8, hazards: [{ at: 4, skill: "jump", damage }] };
    const chase = { kind: "chase", style: "cautious", quarry: ["doctor"], pursuers: ["thug"], track };
    return draftOf(chase).resolve().scenario.quarry[0].tactics.caution;
  };
  expect(["1d3", "1d10"].map(cautionAt)).toEqual([0, 1]);
});

test("the cautious back away only from foes whom they can outrun", () => {
  const against = (use) => tacticsIn({ style: "cautious", sides: { party, foes: [use] } }).Detective.stance;
  expect(["zombie", "ghoul"].map(against)).toEqual(["keep back", "let them come"]);
});

test.each([
  { use: "zombie", count: 6, distance: 5, saves: 0.1 },
  { use: "ghoul", count: 3, distance: 200, saves: 0.5 },
  { use: "ghoul", count: 3, distance: 10, saves: -0.05 },
  { use: "thug", count: 5, distance: 3, saves: -0.05 },
])(
  "against $count of $use at $distance yards, caution saves over $saves of deaths",
  async ({ use, count, distance, saves }) => {
    const deaths = async (style) => {
      const sides = { party: party.map((one) => ({ use: one, tactics: { style } })), foes: [{ use, count }] };
      return (await sample({ style: "sensible", distance, sides }, 2_000)).metrics["anyDead.party"].value;
    };
    expect((await deaths("sensible")) - (await deaths("cautious"))).toBeGreaterThan(saves);
  },
);

const oddsUnder = (styles, more) =>
  Promise.all(styles.map(async (style) => (await sample(file({ style, ...more }), 2_000)).metrics));

test("sensible play wins more than none, and loses far fewer", async () => {
  const [plain, sensible] = await oddsUnder(["plain", "sensible"]);
  expect(sensible["anyDead.party"].high).toBeLessThan(plain["anyDead.party"].low - 0.3);
  expect(sensible["win.party"].low).toBeGreaterThan(plain["win.party"].high);
});

test("cautious play gives up wins to leave sooner", async () => {
  const sides = { party, foes: [{ use: "zombie", count: 5 }] };
  const [sensible, cautious] = await oddsUnder(["sensible", "cautious"], { sides });
  expect(sensible["win.party"].low).toBeGreaterThan(cautious["win.party"].high);
  expect(cautious["escaped.party"].low).toBeGreaterThan(sensible["escaped.party"].high);
});
