// What a Keeper who read the replays said that no table would do.
import { describe, expect, test } from "vitest";
import { eventsOf, sensibly, TRIALS } from "./support.js";

const ONE_ROUND = { maxRounds: 1 };
const STAYS = { tactics: { retreat: "never" } };
const thugs = { use: "thug", count: 2 };
const typesOf = (file, who) => eventsOf(file).flatMap((event) => (event.who === who ? event.type : []));
const valuesOf = (file, type, key) => [...new Set(eventsOf(file, type).map((event) => event[key]))];

describe("a gunman", () => {
  test("holds his fire for foes who will run up in this round, and shoots before they strike", () => {
    const file = sensibly(["veteran"], [thugs], { distance: 30, ...ONE_ROUND });
    expect(valuesOf(file, "shot", "yards")).toEqual([0]);
    expect(eventsOf(file).find(({ type }) => type === "shot" || type === "attack").who).toBe("Veteran");
  });

  test.each([
    [
      "the nearest is a sniper",
      {},
      [
        { use: "detective", name: "Sniper", dex: 1 },
        { ...thugs, distance: 300 },
      ],
      {},
    ],
    ["he is told to aim", { tactics: { aim: true } }, [thugs], {}],
    ["an effect gives him more shots", { powers: [{ name: "haste", on: "turn", do: "actions += 1" }] }, [thugs], {}],
    ["he is in ambush", { mov: 5 }, [thugs], { surprise: { by: "party" } }],
  ])("does not hold it where %s", (_, own, foes, more) => {
    const events = eventsOf(sensibly([{ use: "veteran", ...own }], foes, { distance: 30, ...ONE_ROUND, ...more }));
    expect(
      events.find(({ who, type }) => who === "Veteran" && ["idle", "shot", "aims", "charges"].includes(type)).why,
    ).toBeUndefined();
  });

  test("aims at those who are still too far off for that", () => {
    const file = sensibly(["detective"], ["thug"], { distance: 60, ...ONE_ROUND });
    expect(eventsOf(file, "aims")).toHaveLength(TRIALS);
  });

  test("takes the gun that suits the one whom he singles out, though another is at hand", () => {
    const party = [{ use: "veteran", weapons: [".30-06 rifle", "12-gauge shotgun"], ...STAYS }];
    const foes = [
      { use: "sorcerer", tactics: { plan: ["wait"] } },
      { use: "cultist", distance: 0 },
    ];
    expect(valuesOf(sensibly(party, foes, { distance: 40, ...ONE_ROUND }), "shot", "weapon")).toEqual([".30-06 rifle"]);
  });

  test("shoots the man who is on him before a gunman who is a long way off", () => {
    const foes = [
      { use: "beat cop", tactics: { plan: ["wait"] } },
      { use: "thug", distance: 0 },
    ];
    const file = sensibly([{ use: "detective", dex: 99, ...STAYS }], foes, { distance: 40, ...ONE_ROUND });
    expect(valuesOf(file, "shot", "target")).toEqual(["Thug"]);
  });

  test("runs into range of a friend's melee, and not all the way to punch", () => {
    const gunman = { use: "thug", name: "Gunman", dex: 1, skills: { handgun: 45 }, weapons: [".45 automatic"] };
    const file = sensibly([{ use: "brawler", hp: 99, ...STAYS }], [gunman, { use: "cultist", hp: 99, distance: 0 }], {
      distance: 40,
      ...ONE_ROUND,
    });
    expect(valuesOf(file, "charges", "left")).toEqual([15]);
  });

  test("does not punch what only an impaling bullet can hurt", () => {
    const file = sensibly([{ use: "detective", dex: 99, ...STAYS }], ["star vampire"], ONE_ROUND);
    expect(typesOf(file, "Detective").filter((type) => type === "attack")).toEqual([]);
  });

  test("throws no dynamite at his own feet", () => {
    const party = [{ use: "detective", skills: { throw: 90 }, weapons: [".38 revolver", "dynamite"], ...STAYS }];
    const file = sensibly(party, [{ use: "cultist", count: 7 }], ONE_ROUND);
    expect(valuesOf(file, "shot", "weapon")).toEqual([".38 revolver"]);
  });
});

test.each([
  [20, ["Brawler"]],
  [100, []],
])("of an ambush from %i yards, %j run out", (distance, runners) => {
  const party = [{ use: "brawler", mov: 8 }, "detective"];
  const events = eventsOf(sensibly(party, [thugs], { distance, surprise: { by: "party" }, ...ONE_ROUND }));
  const ambush = events.slice(
    0,
    events.findIndex(({ type, round }) => type === "round" && round === 1),
  );
  expect(ambush.flatMap(({ type, who }) => (type === "charges" ? who : []))).toEqual(runners);
});

test.each([
  ["veteran", "Shrivelling", "deep one", false],
  ["veteran", "Shrivelling", "ghoul", true],
  ["professor", "Implant Fear", "deep one", false],
  ["professor", "Implant Fear", "thug", true],
  ["professor", "Dominate", "thug", false],
  ["professor", "Dominate", thugs, true],
])("a lone %s who knows %s casts it at %j: %s", (use, name, foe, casts) => {
  const spell = name === "Shrivelling" ? { use: name, points: 4 } : name;
  const file = sensibly([{ use, dex: 99, spells: [spell], ...STAYS }], [foe], { distance: 60, ...ONE_ROUND });
  expect(eventsOf(file, "casts").length > 0).toBe(casts);
});

test("a spell that touches no monster makes no fighter of a doctor", () => {
  const party = ["veteran", { use: "doctor", spells: ["Mindblast"] }];
  expect(valuesOf(sensibly(party, ["shantak"], { distance: 20, ...ONE_ROUND }), "charges", "who")).not.toContain(
    "Doctor",
  );
});

describe("under a clock", () => {
  const rite = { distance: 40, goals: { foes: { clock: 2, while: "Priest" } } };
  const cult = [
    { use: "cultist", name: "Priest" },
    { use: "cultist", count: 2 },
  ];

  test("its keeper stays put, and a gunman closes on him", () => {
    const file = sensibly(["detective"], cult, rite);
    expect(valuesOf(file, "charges", "who")).not.toContain("Priest");
    expect(eventsOf(file, "charges")[0]).toMatchObject({ who: "Detective", toward: "Priest" });
  });

  test("a party that has only to last lets the foes come", () => {
    const file = sensibly([{ use: "veteran", weapons: ["machete"] }], [thugs], {
      distance: 200,
      goals: { party: { clock: 2 } },
    });
    expect(valuesOf(file, "charges", "who")).not.toContain("Veteran");
  });
});

describe("a party that thinks of leaving", () => {
  const retreats = (party, foes, more) => eventsOf(sensibly(party, foes, { ...ONE_ROUND, ...more }), "retreat").length;
  const riflemen = { use: "veteran", count: 3, weapons: [".30-06 rifle"] };
  const detectives = {
    use: "detective",
    count: 3,
    skills: { "rifle/shotgun": 60 },
    weapons: [".38 revolver", "sawn-off 12-gauge"],
  };

  test("goes by what the guns do at the range that it stands at", () => {
    expect(retreats([detectives], [riflemen], { distance: 150 })).toBe(TRIALS);
    const file = sensibly([riflemen], [detectives], { distance: 150, style: "cautious", ...ONE_ROUND });
    expect(eventsOf(file, "shot").length).toBeGreaterThanOrEqual(3 * TRIALS);
  });

  test("waits for no help that is forty rounds off", () => {
    const party = ["detective", { use: "veteran", count: 12, arrives: 40 }];
    expect(retreats(party, [{ use: "mummy", count: 3 }], { distance: 200, maxRounds: 40 })).toBeGreaterThanOrEqual(
      TRIALS,
    );
  });

  test("does not run from one who is helpless", () => {
    const bound = { use: "bear", powers: [{ name: "bound", on: "start", do: "helpless = 5" }] };
    expect([retreats(["professor"], ["bear"]), retreats(["professor"], [bound])]).toEqual([TRIALS, 0]);
  });
});
