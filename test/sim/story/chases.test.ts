import { expect, test } from "vitest";
import { ada, bo, FAIL, HIT, MISS, PASS, tell, thug } from "../../support/stories.js";

const timid = (one = ada, more = {}) => one({ ...more, tactics: { fleeAtHp: 12 } });
const [SHORT, LONG] = [{ track: { length: 3 } }, { track: { length: 20 } }];
const fast = (damage, more = {}) => thug(damage, { mov: 9, ...more });
const runners = ({ of }) => of("chase begins")[0].runners.map(({ name, hp }) => `${name} ${hp}`);
const roster = ({ of }) =>
  of("roster")
    .at(-1)
    .fighters.map(({ name, hp }) => `${name} ${hp}`);

test("winners skip the chase, and so does one who fled from foes who were then beaten", () => {
  const { metrics } = tell([timid(), bo()], [{ foes: [thug(1)] }, { ...LONG, pursuers: ["ghoul"] }], [MISS, HIT]);
  expect(metrics).toMatchObject({ "scene2.played": 0, allThrough: 1 });
});

test("those who flee are chased by the foes left standing, wounds and all", () => {
  const foes = [thug(20, { hp: 5, tactics: { target: "weakest" } }), thug(1, { name: "Lout", dex: 10 })];
  const party = [timid(), bo({ dex: 95, hp: 5, weapons: [{ name: "axe", skill: 50, damage: "2" }], attacks: 2 })];
  const played = tell(party, [{ foes }, SHORT], [0, HIT, 1, HIT, HIT]);
  expect(runners(played)).toEqual(["Ada 12", "Thug 3"]);
  expect(played.metrics).toMatchObject({ "scene2.allEscape": 1, "through.Ada": 1, "dead.Bo": 1 });
});

test("those who are caught fight, and cannot flee again", () => {
  const played = tell([timid()], [{ foes: [fast(2)] }, LONG], [HIT, MISS, HIT]);
  expect(roster(played)).toEqual(["Ada 10", "Thug 1"]);
  expect(played.metrics).toMatchObject({ "scene2.anyCaught": 1, allThrough: 1 });
});

test("those who escaped have no part in the fight of the caught", () => {
  const played = tell([ada({ mov: 12, dex: 99 }), bo()], [{ ...LONG, pursuers: [fast(20)] }, { rest: 1 }], [HIT]);
  expect(roster(played)).toEqual(["Bo 12", "Thug 1"]);
  expect(played.metrics).toMatchObject({ "through.Ada": 1, "dead.Bo": 1, "scene1.lost": 1 });
});

test.each([{ kind: "combat" }, { foes: [fast(20)] }])(
  "a fight with the pursuers is the fight of the caught (%#)",
  (next) => {
    const caught = tell([ada()], [{ ...LONG, pursuers: [fast(20)] }, next], [HIT]);
    expect(caught.metrics).toMatchObject({ "scene1.lost": 0, "scene2.lost": 1 });
    const away = tell([ada({ mov: 12 })], [{ ...LONG, pursuers: [fast(20)] }, next], []);
    expect(away.metrics).toMatchObject({ "scene2.played": 0, allThrough: 1 });
  },
);

test("a fight with other foes is for everyone", () => {
  const played = tell(
    [ada({ mov: 12 })],
    [{ ...LONG, pursuers: [fast(1)] }, { foes: [thug(1, { name: "Lout" })] }],
    [],
  );
  expect(roster(played)).toEqual(["Ada 12", "Lout 1"]);
});

test("a monster that was seen in the fight calls for no second check when it catches up", () => {
  const monster = fast(20, { sanityLoss: "1/4" });
  expect(tell([timid()], [{ foes: [monster] }, LONG], [PASS, MISS, HIT]).of("sees")).toHaveLength(1);
  expect(tell([ada()], [{ ...LONG, pursuers: [monster] }, { rest: 1 }], [PASS, HIT]).of("sees")).toHaveLength(1);
});

test("with onCatch: stop the caught are taken, as they are in a story that is only a chase", () => {
  const chase = { ...LONG, pursuers: [fast(1)] };
  expect(tell([ada()], [{ ...chase, onCatch: "stop" }, { rest: 1 }], []).metrics["taken.Ada"]).toBe(1);
  expect(tell([ada()], [chase], []).metrics).toMatchObject({ "caught.Ada": 1, "taken.Ada": 1 });
});

test("one whom a hazard knocks out is taken without a blow", () => {
  const track = { length: 9, hazards: [{ at: 3, skill: "jump", damage: "6" }] };
  const { metrics } = tell([ada()], [{ track, pursuers: [thug(1)] }, { rest: 1 }], [FAIL, FAIL]);
  expect(metrics).toMatchObject({ "taken.Ada": 1, "hpLost.Ada": 6 });
});

test("the unconscious are carried by anyone who gets away, and are else taken", () => {
  const scenes = (pursuer) => [
    { foes: [thug(2, { attacks: 3 })] },
    { ...LONG, who: "everyone", pursuers: [pursuer], onCatch: "stop" },
  ];
  const taken = (pursuer) => tell([ada({ hp: 6 }), bo()], scenes(pursuer), [HIT, HIT, HIT, HIT]).metrics["taken.Ada"];
  expect([taken(thug(1)), taken(fast(1))]).toEqual([0, 1]);
});

test("the party may pursue the foes who fled, and fights those whom it catches", () => {
  const scenes = [{ foes: [thug(1, { tactics: { fleeAtHp: 1 } })] }, { ...LONG, pursuers: "party" }];
  const played = tell([ada({ mov: 10 })], scenes, [MISS, HIT]);
  expect(played.of("chase begins")[0].runners[0]).toMatchObject({ name: "Thug", quarry: true });
  expect(played.metrics).toMatchObject({ "scene2.anyCaught": 1, allThrough: 1 });
  expect(played.told).toContain("Thug is dying.");
});

test("a standing plan is for fights, and does not hold up a chase", () => {
  const party = [ada({ tactics: { plan: [{ when: "round = 1", do: "wait" }, "flee"] } })];
  const played = tell(party, [{ foes: [thug(1)] }, SHORT], [MISS, MISS]);
  expect(played.of("chase ends")[0].round).toBe(1);
});

test("a monster that fell in the chase is not in sight in the fight after it", () => {
  const ghoul = fast(1, { name: "Ghoul", sanityLoss: "0/1d6" });
  const chase = { track: { length: 20, hazards: [{ at: 1, skill: "jump", damage: 1 }] }, pursuers: [ghoul] };
  const played = tell([ada()], [chase, { who: "everyone", foes: [ghoul, thug(1)] }], [FAIL]);
  expect(roster(played)).toEqual(["Ada 12", "Thug 1"]);
  expect(played.of("sees")).toEqual([]);
});

test("a replay speaks of the fight of the caught only where there is one, or it is a scene of its own", () => {
  const skips = (...more) => tell([ada()], [{ foes: [thug(1)] }, SHORT, ...more], [MISS, HIT]).of("skipped");
  expect(skips()).toMatchObject([{ why: "nobody fled" }]);
  expect(skips({ kind: "combat" })).toMatchObject([{ why: "nobody fled" }, { why: "nobody caught" }]);
});

test.each([{ hp: "0/12" }, { helpless: true }])(
  "a friend who is carried out slows the chase that follows: %o",
  (state) => {
    const carrier = ada({ mov: 8, tactics: { fleeAtHp: 12, rescue: true } });
    const played = tell([carrier, bo(state)], [{ foes: [thug(1, { mov: 6 })] }, SHORT], [MISS]);
    expect(played.of("pace").map(({ who, mov }) => `${who} ${mov}`)).toEqual(["Ada 6", "Thug 6"]);
    expect(played.metrics).toMatchObject({ "scene2.allEscape": 1, "taken.Bo": 0 });
  },
);

test("one who is carried is caught with the carrier, though another gets away", () => {
  const party = [
    ada({ tactics: { fleeAtHp: 12, rescue: true } }),
    bo({ hp: "0/12" }),
    timid(ada, { name: "Cy", dex: 99, mov: 12 }),
  ];
  const { metrics } = tell(party, [{ foes: [thug(1)] }, { ...LONG, onCatch: "stop" }], [MISS]);
  expect(metrics).toMatchObject({ "taken.Ada": 1, "taken.Bo": 1, "through.Cy": 1 });
});

test("a latecomer who catches one is there as their fight begins, and its hit points are raised once", () => {
  const houseRules = [{ name: "big", on: "start", if: "not hero", do: "maxHp += 5" }];
  const runner = ada({ tactics: { plan: [{ when: "foes", do: "flee" }] } });
  const played = tell([runner], [{ foes: [fast(2, { arrives: 2 })] }, LONG], [MISS], { houseRules });
  expect(roster(played)).toEqual(["Ada 12", "Thug 6"]);
  expect(played.of("arrives")).toHaveLength(1);
});
