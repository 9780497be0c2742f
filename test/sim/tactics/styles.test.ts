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

test("sensible play wins most for its dead, and cautious play leaves soonest", async () => {
  const [plain, sensible, cautious] = await Promise.all(
    ["plain", "sensible", "cautious"].map(async (style) => (await sample(file({ style }), 2_000)).metrics),
  );
  expect(sensible["anyDead.party"].high).toBeLessThan(plain["anyDead.party"].low - 0.3);
  expect(sensible["win.party"].low).toBeGreaterThan(Math.max(plain["win.party"].high, cautious["win.party"].high));
  expect(cautious["escaped.party"].low).toBeGreaterThan(sensible["escaped.party"].high);
});
