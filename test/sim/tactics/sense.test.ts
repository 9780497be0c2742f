import { describe, expect, test } from "vitest";
import { runScenario } from "../../../analysis/run/run.js";
import { compile } from "../../../sim/compile.js";
import { Sampler } from "../../../sim/dice/sampler.js";
import { playTrial } from "../../../sim/rules/game.js";
import { Alarm } from "../../../sim/state/values.js";
import { draftOf } from "../../../src/scenario/load/draft.js";
import { inline } from "../../support/inline.js";

const sensibly = (party, foes, more = {}) => ({ style: "sensible", sides: { party, foes }, ...more });
const thugs = [{ use: "thug", count: 2 }];
const gunmen = [{ use: "thug", count: 2, skills: { handgun: 40 }, weapons: [".38 revolver"] }];
const bomber = { use: "veteran", skills: { throw: 50 }, weapons: ["12-gauge shotgun", "dynamite"] };

/** Those of each of the first few trials. */
function eventsOf(file, trials = 20) {
  const [dice, all] = [new Sampler(1), []];
  const game = compile(draftOf(file).resolve().scenario, dice, (event) => all.at(-1).push(event));
  for (let trial = 1; trial <= trials; trial++) {
    all.push([]);
    dice.begin(trial);
    playTrial(game);
  }
  return all;
}

const ofType = (events, type) => events.flat().filter((event) => event.type === type);

describe("sensible play does as well as none, in wins less deaths", () => {
  const machetes = { use: "journalist", count: 3, weapons: ["machete"], skills: { brawl: 40 } };
  const TRIALS = 3_000;
  /** Three standard errors of a difference, for a score between -1 and 1. */
  const NOISE = 3 * Math.sqrt(2 / TRIALS);

  test.each([
    ["for the armed and unskilled", sensibly([machetes, { name: "Max", skills: { brawl: 45 } }], thugs)],
    ["for one who is alone and nimble", sensibly(["journalist"], ["dog"])],
    ["for a lone brawler's friend", sensibly(["professor", "brawler"], [{ use: "cultist", count: 3 }])],
    ["with dynamite", sensibly([bomber, "detective", "doctor"], [{ use: "deep one", count: 3 }], { distance: 10 })],
    [
      "for a gunman's friends, beset by claws",
      sensibly([{ use: "veteran", weapons: ["12-gauge shotgun"] }, machetes], [{ use: "ghoul", count: 3 }]),
    ],
    ["at long range", sensibly([{ use: "detective", count: 2 }], gunmen, { distance: 50 })],
  ])("%s", async (_, file) => {
    const scoreIn = async (style) => {
      const { scenario } = draftOf(file).resolve([{ path: "party.tactics.style", value: style }]);
      const { metrics } = await runScenario(scenario, { seed: 1, trials: TRIALS }, inline);
      return metrics["win.party"].value - metrics["anyDead.party"].value;
    };
    expect(await scoreIn("sensible")).toBeGreaterThan((await scoreIn("plain")) - NOISE);
  });
});

test("the one who does most of the harm leaves First Aid to others, and so do all but the medic against one foe", () => {
  const tenders = (foes) => {
    const party = ["veteran", "detective", "doctor", { use: "detective", name: "Kay", weapons: [] }];
    const { members } = draftOf(sensibly(party, foes)).resolve().scenario.sides[0];
    return members.filter(({ tactics }) => tactics.plan.length > 0).map(({ name }) => name);
  };
  expect(tenders([{ use: "cultist", count: 5 }])).toEqual(["Detective", "Doctor", "Kay"]);
  expect(tenders(["bear"])).toEqual(["Doctor"]);
});

test("one who can hurt a skeleton only by luck does not think the fight hopeless", () => {
  const [events] = eventsOf(
    sensibly([{ name: "Ada", pow: 90, skills: { brawl: 55 } }], ["skeleton"], { distance: 5 }),
    1,
  );
  const beforeTheRounds = events.slice(
    0,
    events.findIndex(({ type }) => type === "round"),
  );
  expect(ofType([beforeTheRounds], "retreat")).toEqual([]);
});

test("dynamite is thrown into a crowd, even at some risk, but not at one foe beside friends", () => {
  const throws = (party, count, distance) =>
    ofType(eventsOf(sensibly(party, [{ use: "cultist", count }], { distance })), "shot").filter(({ thrown }) => thrown);
  expect(throws([bomber], 6, 8).length).toBeGreaterThan(0);
  expect(throws([bomber, "detective"], 1, 0)).toEqual([]);
});

test.each(["shoggoth", "star-spawn"])("a party that sees a %s from far off leaves at once", (foe) => {
  const party = ["detective", "veteran", "doctor", "professor"];
  const [events] = eventsOf(sensibly(party, [foe], { distance: 150, rules: { sanityInCombat: false } }), 1);
  expect(ofType([events], "flees")).toHaveLength(4);
  expect(ofType([events], "round")).toHaveLength(1);
});

describe("how dangerous a foe with powers looks", () => {
  const idle = { use: "mook", powers: [{ name: "idle", on: "start", do: "mp += 1" }] };
  const menaceOf = (foe, more = {}, others = {}) => {
    const file = { style: "sensible", sides: { party: [{ name: "Ada", hp: 200 }], foes: [foe], ...others }, ...more };
    return compile(draftOf(file).resolve().scenario, new Sampler(1)).scene.characters[1].menace;
  };
  const gas = { name: "gas", on: "round end", if: "hero", do: { hurt: 9 } };

  test.each([
    ["a house rule", { houseRules: [gas] }, {}],
    ["the scene", { sceneRules: [{ use: "burning room", params: { harm: 9, who: "other.hero" } }] }, {}],
    ["a third side", {}, { others: [{ use: "bear", count: 3 }] }],
  ])("owes nothing to %s", (_, more, others) => expect(menaceOf(idle, more, others)).toBeLessThan(2));

  test("is tried at its own hit points", () => {
    const heads = { use: "thug", powers: [{ name: "heads", on: "turn", do: "actions = 1 + hp" }] };
    expect(menaceOf(heads)).toBeGreaterThan(3 * menaceOf("thug"));
  });
});

test("one with an empty gun and no foe in reach reloads", () => {
  const empty = { use: "detective", dex: 90, now: { ammunition: 0 }, tactics: { retreat: "never" } };
  const [events] = eventsOf(sensibly([empty], gunmen, { distance: 50 }), 1);
  expect(events.find(({ who }) => who === "Detective")).toMatchObject({ type: "reloads" });
});

test("one who is outranged runs into range, and the medic keeps up", () => {
  const rifleman = { use: "thug", dex: 1, skills: { "rifle/shotgun": 55 }, weapons: [".303 rifle"] };
  const party = [{ use: "detective", dex: 90 }, "doctor"];
  const [events] = eventsOf(sensibly(party, [rifleman], { distance: 50 }), 1);
  const deedOf = (name) => events.find(({ who }) => who === name);
  expect(deedOf("Detective")).toMatchObject({ type: "charges", left: 15 });
  expect(deedOf("Doctor")).toMatchObject({ type: "charges", left: 23 });
});

test("those who have only to hold out stay put, even under fire", () => {
  const file = sensibly([{ use: "veteran", dex: 90, weapons: [] }], gunmen, {
    distance: 60,
    goals: { party: { holdOut: 4 } },
  });
  const [events] = eventsOf(file, 1);
  expect(events.find(({ who }) => who === "Veteran")).toMatchObject({ type: "idle", why: "holding ground" });
});

test("foes do not wait under fire that they cannot return", () => {
  const hunter = { name: "Hunter", skills: { "rifle/shotgun": 60 }, weapons: [".303 rifle"] };
  const file = sensibly([hunter, "doctor", "journalist"], [...thugs, ...gunmen], { distance: 100 });
  const idlers = ofType(eventsOf(file, 3), "idle").filter(({ who }) => who.startsWith("Thug"));
  expect(idlers).toEqual([]);
});

test("a shooter goes for the one gunman among brawlers", () => {
  const boss = { ...gunmen[0], name: "Boss", count: undefined, hp: 20 };
  const file = sensibly([{ use: "detective", dex: 90 }, "veteran", "brawler"], [...thugs, boss], { distance: 10 });
  const firstShots = eventsOf(file, 5).map((events) => events.find(({ who, target }) => who === "Detective" && target));
  expect(new Set(firstShots.map(({ target }) => target))).toEqual(new Set(["Boss"]));
});

test("the cautious do not run from a hard fight into the arms of faster foes", () => {
  const file = {
    ...sensibly(["detective", "professor", "doctor"], [{ use: "beat cop", count: 3, mov: 10 }]),
    style: "cautious",
  };
  const alarms = ofType(eventsOf(file, 50), "retreat").map(({ alarm }) => alarm);
  expect(new Set(alarms)).toEqual(new Set([Alarm.Hopeless]));
});

test("the mindless take no care in a chase, however cautious the file", () => {
  const track = { length: 8, hazards: [{ at: 3, skill: "jump", damage: "2d6" }] };
  const file = {
    kind: "chase",
    style: "cautious",
    rules: { speedRoll: false },
    track,
    quarry: "professor",
    pursuers: "zombie",
  };
  expect(new Set(ofType(eventsOf(file), "takes care").map(({ who }) => who))).toEqual(new Set(["Professor"]));
});

describe("against a rite", () => {
  const priest = (distance) => ({
    use: "cultist",
    name: "Priest",
    hp: 60,
    tactics: { defend: "dodge", plan: "wait", distance },
  });
  const rite = (party, foes, distance) =>
    sensibly(party, foes, { distance, goals: { party: { fell: "Priest" }, foes: { clock: 5, while: "Priest" } } });
  const deedsOf = (file, name, type) => ofType(eventsOf(file, 3), type).filter(({ who }) => who === name);

  test("a shooter runs into range of one who stays put", () => {
    const charges = deedsOf(rite(["detective"], [priest()], 45), "Detective", "charges");
    expect(charges.map(({ left }) => left)).toEqual([15, 15, 15]);
  });

  test("a shooter keeps to the priest, though a friend is on him", () => {
    const guards = { use: "cultist", count: 2, tactics: { plan: "wait" } };
    const shots = deedsOf(rite(["detective", "brawler"], [priest(), guards], 5), "Detective", "shot");
    expect(new Set(shots.map(({ target }) => target))).toEqual(new Set(["Priest"]));
  });

  test("a brawler runs past the guards", () => {
    const guards = { use: "cultist", tactics: { plan: "wait" } };
    const blows = deedsOf(rite(["brawler"], [priest(30), guards], 5), "Brawler", "attack");
    expect(new Set(blows.map(({ target }) => target))).toEqual(new Set(["Priest"]));
  });
});

test("bystanders who run are no escape of the party's", () => {
  const children = { name: "Child", count: 2, hero: false, dex: 99, tactics: { plan: "flee" } };
  const party = [{ use: "professor", tactics: { retreat: "never" } }, children];
  const events = eventsOf(sensibly(party, [{ use: "thug", count: 4, pursues: false }]), 5);
  expect([ofType(events, "flees").length >= 10, ofType(events, "side escapes")]).toEqual([true, []]);
});

test("those who get away by a check take the helpless along", () => {
  const party = [
    { use: "detective", dex: 99, skills: { locksmith: 100 } },
    { name: "Mary", helpless: true },
  ];
  const [events] = eventsOf(sensibly(party, thugs, { goals: { party: { check: "locksmith" } } }), 1);
  expect(events.filter(({ type }) => type === "rescues")).toMatchObject([{ target: "Mary" }]);
});

test("one whose gun does not carry runs into its range, and no further", () => {
  const rifleman = { use: "thug", dex: 1, weapons: [".303 rifle"] };
  const [events] = eventsOf(
    sensibly([{ use: "detective", weapons: [".38 revolver"], mov: 13 }], [rifleman], { distance: 62 }),
    1,
  );
  expect(events.find(({ who }) => who === "Detective")).toMatchObject({ type: "charges", left: 15 });
});

describe("an investigator casts", () => {
  const casts = (mage, foes) => {
    const events = eventsOf(sensibly([{ name: "Mage", pow: 70, ...mage }, "detective"], foes), 5);
    return [...new Set(ofType(events, "casts").map(({ spell }) => spell))];
  };
  const armed = { skills: { handgun: 70 }, weapons: [".45 automatic"], spells: ["dominate"] };

  test("at monsters, and not at people whom she can shoot", () => {
    expect([casts(armed, [{ use: "ghoul", count: 2 }]), casts(armed, thugs)]).toEqual([["Dominate"], []]);
  });

  test("no mere curse", () => {
    expect(casts({ spells: ["dread curse of azathoth", "evil eye", "wrack"] }, thugs)).toEqual(["Wrack"]);
  });
});

test("nobody puts away a club to stab a skeleton", () => {
  const ada = { name: "Ada", skills: { brawl: 50 }, weapons: ["medium knife", "small club"] };
  const drawn = (use) =>
    ofType(eventsOf(sensibly([ada], [{ use }]), 3), "attack").find(({ who }) => who === "Ada").weapon;
  expect(["skeleton", "cultist"].map(drawn)).toEqual(["small club", "medium knife"]);
});

test("with no gun among them, fighters do not give the foes the first blow", () => {
  const party = [{ name: "Bo", dex: 70, skills: { brawl: 65 }, weapons: ["large club"] }, "veteran", "doctor"];
  const unarmed = party.with(1, { use: "veteran", weapons: ["medium knife"] });
  const stanceIn = (all) =>
    draftOf(sensibly(all, thugs, { distance: 25 })).resolve().scenario.sides[0].members[0].tactics.stance;
  expect([party, unarmed].map(stanceIn)).toEqual(["let them come", "charge"]);
});

test("the cautious who have a friend to carry do not run from foes as fast as they are", () => {
  const alarms = (now) => {
    const party = [
      { use: "doctor", count: 2, mov: 8 },
      { use: "journalist", mov: 8, now },
    ];
    const file = sensibly(party, [{ use: "thug", mov: 8, count: 2 }], {
      style: "cautious",
      maxRounds: 1,
      now: { round: 1 },
    });
    return eventsOf(file, 1)[0]
      .filter(({ type }) => type === "retreat")
      .map(({ alarm }) => alarm);
  };
  expect(alarms({ hp: 3 })[0]).toBe(Alarm.Losing);
  expect(alarms({ hp: 3, status: "unconscious" })).not.toContain(Alarm.Losing);
});

test("nobody takes up a friend if just that makes her slower than the pursuers", () => {
  const rescues = (mov) => {
    const party = [
      { name: "Ada", dex: 90, mov, tactics: { plan: "flee" } },
      { name: "Bo", now: { status: "dying" } },
    ];
    return ofType(eventsOf(sensibly(party, [{ use: "cultist", mov: 7 }]), 1), "rescues").length;
  };
  expect([6, 7, 8, 9].map(rescues)).toEqual([1, 0, 0, 1]);
});

test("a shambler that makes off with its prey is not beaten, and gives the party no cause to stay", () => {
  const file = sensibly(["professor", "journalist", "doctor"], ["dimensional shambler"], { style: "plain" });
  const gone = eventsOf(file).filter((events) =>
    events.some(({ type, who }) => type === "flees" && /shambler/i.test(who)),
  );
  expect(new Set(ofType(gone, "fight ends").map(({ winner }) => winner))).toEqual(new Set(["foes"]));
  expect(draftOf({ ...file, style: "sensible" }).resolve().scenario.sides[0].members[0].tactics.retreat).toBe(
    "hopeless",
  );
});

describe("against the great monsters", () => {
  const party = ["veteran", "detective", "doctor", "journalist"].map((use) => ({ use, fearless: true }));

  test("a party that sees a dark young from afar leaves", () => {
    const [events] = eventsOf(sensibly(party, ["dark young"], { distance: 150 }), 1);
    expect(ofType([events], "side escapes")).toHaveLength(1);
  });

  test("those who keep back do not punch one while a fighter stands", () => {
    const fighter = { use: "veteran", fearless: true, armor: 99 };
    const file = sensibly(
      [fighter, party[3]].map((one) => ({ ...one, tactics: { retreat: "never" } })),
      ["dark young"],
      { maxRounds: 1 },
    );
    expect(ofType(eventsOf(file), "attack").filter(({ who }) => who === "Journalist")).toEqual([]);
  });

  test("one that has swallowed a victim attacks the others", () => {
    const swallowed = { ...party[0], hp: 99, now: { conditions: { pinned: { source: "Spawn" } } } };
    const file = sensibly([swallowed, { ...party[1], hp: 99 }], [{ use: "formless spawn", name: "Spawn" }], {
      maxRounds: 1,
    });
    const [first] = ofType(eventsOf(file), "attack").filter(({ who }) => who === "Spawn");
    const targets = eventsOf(file).map(
      (events) => events.find(({ type, who }) => type === "attack" && who === first.who).target,
    );
    expect(new Set(targets)).toEqual(new Set(["Detective"]));
  });

  test.each([
    [1, 1],
    [16, 1],
    [17, 0],
  ])("Cthulhu, %d yards off, scoops up %d times in the first round", (distance, times) => {
    const file = sensibly(
      party.map((one) => ({ ...one, dex: 10 })),
      ["cthulhu"],
      { distance, maxRounds: 1 },
    );
    expect(ofType(eventsOf(file, 1), "effect").filter(({ name }) => name === "scoops up")).toHaveLength(times);
  });

  test("a burning shoggoth fights on", () => {
    const shoggoth = { use: "shoggoth", now: { conditions: { burning: {} }, counters: { flames: 2 } } };
    const file = sensibly([{ ...party[0], powers: ["sets alight"] }], [shoggoth], { maxRounds: 1, style: "plain" });
    expect(ofType(eventsOf(file, 1), "attack").filter(({ who }) => /shoggoth/i.test(who))).not.toEqual([]);
  });

  test("a replay keeps an entry's books to itself, and names the power that holds", () => {
    const events = eventsOf(sensibly(party, ["star vampire"]));
    expect(ofType(events, "effect sets").map(({ word }) => word)).not.toContain("victims");
    expect(ofType(events, "effect").filter(({ name, who }) => name === "invisible" && !/vampire/i.test(who))).toEqual(
      [],
    );
  });
});

test("`shots: best` fires several at point blank with no style, where nobody is sized up", () => {
  const ada = { name: "Ada", dex: 90, skills: { handgun: 60 }, weapons: [".38 revolver"], tactics: { shots: "best" } };
  const [events] = eventsOf({ maxRounds: 1, sides: { party: [ada], foes: [{ name: "Bo", hp: 99 }] } }, 1);
  expect(ofType([events], "shot")).toHaveLength(3);
});

test("to win and leave is an errand", () => {
  const ada = { name: "Ada", powers: [{ name: "snatch", on: "hit", do: [{ win: "party" }, { exit: "fled" }] }] };
  expect(draftOf(sensibly([ada], thugs)).resolve().scenario.sides[0].members[0].tactics.retreat).toBeUndefined();
});
