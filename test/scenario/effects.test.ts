import { describe, expect, test } from "vitest";
import { HOUSE_RULES } from "../../sim/catalog/house-rules.js";
import { FOREVER } from "../../sim/scenario/effect-words.js";
import { draftOf, readDraft } from "../../src/scenario/load/draft.js";
import { duel, load, refusalOf } from "./support.js";

const DESPERATE = { name: "desperate", params: { dies: 1 }, on: "roll", if: "attacking", do: "dice -= dies" };
const SIDES = "sides: { party: [{ name: Ada }], foes: [{ name: Bo }] }\n";
const READY = HOUSE_RULES.find(({ name }) => name === "tiring dodge");
const [PARAM] = Object.keys(READY.params);

const namesIn = (rules) => rules?.map(({ name }) => name);
const read = (text, files = {}) =>
  readDraft(text, { file: "x.yaml", readFile: (path) => new TextEncoder().encode(files[path]) });
const subtracted = (rule) => rule.effects[0].do[0].value.operands[1].value;

test("a scenario with none of this has no new keys", () => {
  const { scenario } = load(duel({ powers: [], now: {} }, {}, { houseRules: [], sceneRules: [] }));
  expect(scenario).toEqual(load(duel()).scenario);
  expect(JSON.stringify(scenario)).not.toMatch(/houseRules|sceneRules|powers|arrives|"now"|tags/);
});

describe("lists of entries", () => {
  test("take ready ones, files and one's own, in order", () => {
    const text = `${SIDES}houseRules: [Tiring-Dodge, { from: ours.yaml }, { name: c, on: turn, do: heal2 += 1 }]`;
    const files = { "ours.yaml": "houseRules:\n  - { name: b, counters: { heal2: 0 } }" };
    expect(namesIn(read(text, files).resolve().scenario.houseRules)).toEqual(["tiring dodge", "b", "c"]);
  });

  test("a parameter may stand beside use", () => {
    const [loose, nested] = [{ [PARAM]: 17 }, { params: { [PARAM]: 17 } }].map(
      (given) => load(duel({}, {}, { houseRules: [{ use: "tiring dodge", ...given }] })).scenario.houseRules,
    );
    expect(loose).toEqual(nested);
    expect(JSON.stringify(loose)).toContain('"value":17');
  });

  test("a story has them at the top and in each kind of scene", () => {
    const rule = (name, on) => [{ name, on, do: { each: "everyone", do: { hurt: 1, who: "other" } } }];
    const scenes = [
      { title: "crypt", foes: "ghoul", sceneRules: rule("roof", "round end") },
      { loss: "0/1", sceneRules: rule("cold", "start") },
      { rest: 1, sceneRules: rule("fever", "rest") },
    ];
    const draft = draftOf({ kind: "story", party: [{ name: "Ada" }], houseRules: [DESPERATE], scenes });
    const lists = (...paths) =>
      draft
        .resolve(paths.map((path) => ({ path, value: "off" })))
        .scenario.scenes.map((one) => namesIn(one.sceneRules));
    expect(lists()).toEqual([["roof"], ["cold"], ["fever"]]);
    expect(lists("sceneRules.fever", "scenes.crypt.sceneRules.roof")).toEqual([undefined, ["cold"], undefined]);
  });

  test("a skill of one's own is used if an effect names it", () => {
    const powers = [{ name: "gaze", on: "hit", do: { check: "Evil Eye", pass: "other.prone = 1" } }];
    expect(load(duel({ skills: { "evil eye": 40 }, powers })).first.powers[0].effects[0].do[0].check).toBe("evil eye");
  });

  test("a spell's steps and conditions are read", () => {
    const spells = [
      { name: "sleep", do: "other.asleep = 2", conditions: { asleep: [{ on: "turn", do: "actions = 0" }] } },
    ];
    const { first } = load(duel({ spells }));
    expect(first.spells[0].do[0].variable).toEqual({ type: "counter", name: "asleep", who: "other" });
    expect(first.powers).toMatchObject([{ name: "sleep", effects: [], conditions: [{ name: "asleep" }] }]);
  });

  test("dice as armor and attacks are powers", () => {
    const { first } = load(duel({ armor: "1d8", attacks: "2D6" }));
    expect([first.armor, first.attacks, namesIn(first.powers)]).toEqual([4, 7, ["rolled armor", "rolled attacks"]]);
  });
});

describe("paths", () => {
  const file = duel({}, { powers: [DESPERATE] }, { houseRules: [DESPERATE] });

  test("switch an entry off, and on again", () => {
    expect(load(file, "houseRules.desperate=off").scenario).not.toHaveProperty("houseRules");
    expect(load(file, "Bo.powers.Desperate=off").members[1]).not.toHaveProperty("powers");
    expect(load(file, "houseRules.desperate=off", "houseRules.desperate=on").scenario).toEqual(load(file).scenario);
  });

  test("set a parameter or a field", () => {
    expect(subtracted(load(file, "houseRules.desperate.dies=2").scenario.houseRules[0])).toBe(2);
    expect(subtracted(load(file, "foes.powers.desperate.params.dies=3").members[1].powers[0])).toBe(3);
    expect(load(file, "houseRules.0.if=hero").scenario.houseRules[0].effects[0].if.word).toBe("hero");
  });

  test("add a ready entry or one's own", () => {
    expect(namesIn(load(duel(), "houseRules.tiring dodge=on").scenario.houseRules)).toEqual(["tiring dodge"]);
    expect(load(duel(), "houseRules.tiring dodge=off").scenario).toEqual(load(duel()).scenario);
    expect(namesIn(load(duel(), "Ada.powers.quick={ on: turn, do: actions += 1 }").first.powers)).toEqual(["quick"]);
  });

  test("reach an entry of a file", () => {
    const draft = read(`${SIDES}houseRules: [{ from: a.json }]`, { "a.json": JSON.stringify([DESPERATE]) });
    const { scenario } = draft.resolve([{ path: "houseRules.desperate.dies", value: 2 }]);
    expect(subtracted(scenario.houseRules[0])).toBe(2);
  });

  test.each([
    ["houseRules.desparate=off", 'Did you mean "desperate"?'],
    ["houseRules.desperate.dis=2", 'has no parameter "dis". Did you mean "dies"?'],
    ["houseRules.desperate=maybe", "expected true or false"],
    ["houseRules.desperate.if=atacking", 'houseRules.desperate.if: unknown word "atacking"'],
  ])("%s is refused", (edit, words) => expect(refusalOf(() => load(file, edit))).toContain(words));
});

describe("one name is one counter or condition", () => {
  const holder = (name, amount) => ({
    name,
    on: "hit",
    do: "other.gripped = 1",
    conditions: { gripped: [{ on: "turn", do: { hurt: amount } }] },
  });
  const setBy = ({ powers: [power] }) => [power.effects[0].do[0].variable.name, power.conditions[0].name];

  test("equal declarations are one, and others are named apart", () => {
    const pair = (amount) => load(duel({ powers: [holder("a", 1)] }, { powers: [holder("b", amount)] })).members;
    expect(pair(1).flatMap(setBy)).toEqual(Array(4).fill("gripped"));
    expect(pair(2).flatMap(setBy)).toEqual(["gripped", "gripped", "gripped #2", "gripped #2"]);
  });

  test("a third entry that could mean either is refused", () => {
    const houseRules = [{ name: "c", on: "roll", if: "gripped", do: "dice -= 1" }];
    const file = duel({ powers: [holder("a", 1)] }, { powers: [holder("b", 2)] }, { houseRules });
    expect(refusalOf(() => load(file))).toContain('"a" and "b" each declare "gripped", and each means its own');
  });

  test("an empty declaration means the one that another entry spells out", () => {
    const { members } = load(
      duel({ powers: [{ ...holder("a"), conditions: { Gripped: [] } }] }, { powers: [holder("b", 2)] }),
    );
    expect(members[0].powers[0].conditions).toEqual(members[1].powers[0].conditions);
  });
});

describe("positions", () => {
  test("4/12 is the maximum and what is left, and a path changes either", () => {
    const hurt = (...edits) => (({ hp, now }) => [now.hp, hp])(load(duel({ hp: "4/12" }), ...edits).first);
    expect([hurt(), hurt("Ada.hp=14"), hurt("Ada.now.hp=2"), hurt("Ada.hp=3/9")]).toEqual([
      [4, 12],
      [4, 14],
      [2, 12],
      [3, 9],
    ]);
  });

  test("names become exact", () => {
    const powers = [{ name: "hex", conditions: { Hexed: { endsWithSource: true } }, counters: { charge: 3 } }];
    const now = { heldBy: "bo", ammunition: 2, conditions: { hexed: { source: "BO" } }, counters: { Charge: 1 } };
    const weapons = [{ name: "Colt", skill: "handgun", damage: "1d10", range: 15, capacity: 6 }];
    const { first, scenario } = load(duel({ weapons, now }, { powers, arrives: 2 }, { now: { round: 3, turn: "bo" } }));
    expect(scenario.now).toEqual({ round: 3, turn: "Bo" });
    expect(first.now).toEqual({
      heldBy: "Bo",
      ammunition: { Colt: 2 },
      counters: [
        { name: "charge", value: 1 },
        { name: "Hexed", value: FOREVER, source: "Bo" },
      ],
    });
  });

  test.each([
    [duel({ hp: "12/4" }), 'Did you mean "4/12"?'],
    [duel({ hp: 8, now: { hp: 9 } }), "more than its maximum of 8"],
    [duel({ now: { status: "dying", hp: 2 } }), "one who is dying has 0 hit points"],
    [duel({ now: { dying: true } }), 'Write "status: dying"'],
    [duel({ now: { counters: { ward: 2 } } }), 'no entry declares "ward"'],
    [duel({ now: { heldBy: "Ada" } }), "nobody here is called"],
    [duel({}, { arrives: 3 }, { now: { round: 2, turn: "Bo" } }), "does not arrive until round 3"],
    [duel({}, {}, { goals: { party: { fell: "Ada" } } }), "Ada is on this side"],
    [{ kind: "story", party: [{ name: "Ada", arrives: 2 }], scenes: [{ foes: "ghoul" }] }, "can arrive late"],
  ])("a position that cannot be is refused (%#)", (file, words) => {
    expect(refusalOf(() => draftOf(file).resolve())).toContain(words);
  });
});

describe("a mistake has its line and column", () => {
  const refusal = (text, files) => refusalOf(() => read(text, files).resolve());

  test.each([
    [
      "  - name: a\n    on: roll\n    if: melee and atacking\n    do: dice -= 1",
      'x.yaml:5:19  a.if: unknown word "atacking". Did you mean "attacking"?',
    ],
    [
      "  - { name: a, on: turn, do: [prone = 1, 'prone = damage'] }",
      'x.yaml:3:51  a.do[1]: "damage" is not known at "turn"',
    ],
    [
      "  - { name: a, on: wound, do: damage = min(damage, armor) }",
      "x.yaml:3:52  a.armor): this is cut off from its bracket. Inside { } or [ ], YAML ends",
    ],
    [
      "  - name: a\n    on: wound\n    do: [damage = min(damage, 1)]",
      "x.yaml:5:19  a.do[0]: this bracket is never closed. Inside { }",
    ],
    ["  - { name: a, on: rest, do: { heal: 1 } }", 'x.yaml:3:20  a.on: "rest" can never fire here'],
    [
      "  - { name: a, on: hit, do: { hurt: 1, whom: other } }",
      'x.yaml:3:40  a.do[0].whom: unknown key. Did you mean "who"?',
    ],
    ["  - { name: a, on: hit, hurt: 1 }", "x.yaml:3:25  a.hurt: unknown key. It belongs to a step"],
    [
      "  - tiring doge",
      'x.yaml:3:5  houseRules[0].use: "tiring doge" is not a ready house rule or power. Did you mean "tiring dodge"?',
    ],
    ["  - { on: hit, do: prone = 1 }", "x.yaml:3:5  houseRules[0]: this needs a name"],
  ])("%s", (entry, message) => expect(refusal(`${SIDES}houseRules:\n${entry}`)).toContain(message));

  test("in the file that it is in", () => {
    const files = { "ours.yaml": "- name: a\n  on: hit\n  do: other.pron = 1" };
    expect(refusal(`${SIDES}houseRules: { from: ours.yaml }`, files)).toBe(
      'ours.yaml:3:7  a.do[0]: unknown word "pron". Did you mean "prone"?',
    );
  });
});

test("a crowd shares one reading of a ready power, unless its figures differ", () => {
  const foe = (name, amount) => ({ name, powers: [{ use: "regeneration", params: { amount } }] });
  const { members } = load({ sides: { party: [{ name: "Ada" }], foes: [foe("A", 2), foe("B", 2), foe("C", 3)] } });
  const [a, b, c] = members.slice(1).map(({ powers }) => powers[0]);
  expect(b).toBe(a);
  expect(c.effects).not.toEqual(a.effects);
});

const CHASE = { kind: "chase", quarry: { name: "Ada" }, pursuers: { name: "Bo" }, track: { length: 9 } };
const TIMELINE = { kind: "sanity", investigators: [{ name: "Ada" }], events: [{ loss: 1 }] };
const FIGHT = { sides: { party: [{ name: "Ada" }], foes: [{ name: "Bo" }] } };

test.each([
  [FIGHT, { on: "round start", do: "actions = 0" }, "set afresh as each turn begins"],
  [FIGHT, { on: "hit", do: "other.actions = 0" }, "holds only for a blow that is struck back"],
  [CHASE, { on: "turn", do: "distance += 30" }, "only in a fight"],
  [TIMELINE, { on: "shock", limit: "1 per round", do: "loss = 0" }, "counts for the whole scene"],
  [TIMELINE, { on: "shock", do: "loss += round" }, "is always 0"],
])("a step that can come to nothing here is warned of: %#", (file, effect, warning) => {
  const warningsIn = (data, own) => draftOf({ ...data, houseRules: [{ name: "a", ...own }] }).resolve().warnings;
  expect(warningsIn(file, effect).join()).toContain(warning);
  if (file !== FIGHT) expect(warningsIn(FIGHT, effect)).toEqual([]);
});

const rule = (effect) => [{ name: "a", ...effect }];
const SICK = { name: "Ada", now: { conditions: { sick: 3 } } };

test.each([
  ["slows nobody", { ...CHASE, houseRules: rule({ on: "round end", do: "mov = 1" }) }],
  ["bring anyone back", { ...CHASE, houseRules: rule({ on: "down", do: { revive: 1 } }) }],
  ['its own "trigger"', { ...TIMELINE, sceneRules: ["phobia's object"] }],
  [
    'Write "scene.tide"',
    {
      ...FIGHT,
      sceneRules: [{ name: "sea", counters: { tide: 5 }, on: "round end", do: "tide += 1" }],
      houseRules: rule({ on: "turn", do: { hurt: "tide" } }),
    },
  ],
  ['still fires at "start"', { ...FIGHT, now: { round: 3 }, sceneRules: ["explosion"] }],
  [
    "no say in its order",
    { ...FIGHT, now: { round: 3 }, houseRules: rule({ on: "round start", do: "initiative = int" }) },
  ],
  [
    'Did you mean "ghoul"?',
    { ...TIMELINE, investigators: [{ name: "Ada", now: { lostTo: { ghouls: 3 } } }], events: [{ creature: "ghoul" }] },
  ],
  [
    '"lasts: story"',
    { kind: "story", party: [SICK], houseRules: rule({ conditions: { sick: [] } }), scenes: [{ loss: 1 }] },
  ],
  [
    'Did you mean "claws"?',
    {
      sides: {
        party: ["veteran"],
        foes: [{ use: "deep one", powers: [{ use: "special attack", params: { using: "claw" } }] }],
      },
    },
  ],
  [
    "bitten: { source: Byakhee }",
    { sides: { party: [{ name: "Ada", now: { heldBy: "Byakhee" } }], foes: ["byakhee"] } },
  ],
])("what will not play as it was meant is warned of: %s", (warning, file) => {
  expect(draftOf(file).resolve().warnings).toEqual([expect.stringContaining(warning)]);
});

test("a scene's counter that is handed out to combatants is theirs to read", () => {
  const sceneRules = [{ name: "sea", counters: { tide: 5 }, on: "round end", do: "Ada.tide = tide" }];
  const file = { ...FIGHT, sceneRules, houseRules: rule({ on: "turn", do: { hurt: "tide" } }) };
  expect(draftOf(file).resolve().warnings).toEqual([]);
});
