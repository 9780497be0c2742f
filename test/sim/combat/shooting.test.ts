import { describe, expect, test } from "vitest";
import {
  attackDice,
  attackers,
  club,
  CRITICAL,
  damages,
  duel,
  EXTREME,
  fight,
  FUMBLE,
  HIT,
  MISS,
  NOTHING,
  person,
  pistol,
} from "./fights.js";

const post = { hp: 100, tactics: { plan: [{ do: "wait" }] } };

/** Ada shoots at Bo, who only stands there. */
function shoot(distance, script, { gun = pistol, bo = {}, rules = "house", ...tactics } = {}) {
  return duel({ weapons: [gun], tactics }, { ...post, ...bo, tactics: { ...post.tactics, ...bo.tactics } }, script, {
    distance,
    rules,
  });
}

describe("range", () => {
  test("is Regular to the base, Hard to twice and Extreme to four times", () => {
    expect([15, 16, 30, 31, 60].map((yards) => shoot(yards, []).next.difficulty)).toEqual([0, 1, 1, 2, 2]);
  });

  test("beyond that the shooter must close", () =>
    expect(shoot(61, []).of("charges")[0]).toMatchObject({ who: "Ada", yards: 35 }));
  test("point blank is within DEX / 5 feet", () =>
    expect([4, 5].map((yards) => shoot(yards, []).next.dice)).toEqual([1, 0]));

  test("bullets impale, but at Extreme range only on a critical", () => {
    const damage = (yards, roll) => damages(shoot(yards, [roll, 3]))[0][1];
    expect([damage(10, HIT), damage(30, EXTREME), damage(60, EXTREME), damage(60, CRITICAL)]).toEqual([3, 13, 3, 13]);
  });

  test("buckshot's bands change the damage and not the difficulty, and it never impales", () => {
    const gun = "12-gauge shotgun";
    expect([10, 20, 50].map((yards) => shoot(yards, [20], { gun }).next.roll)).toEqual(["4d6", "2d6", "1d6"]);
    expect(damages(shoot(10, [CRITICAL], { gun }))).toEqual([["Bo", 24]]);
  });

  test("one in reach moves and attacks; one further off runs five times MOV", () => {
    const closing = (distance) =>
      duel({ mov: 8 }, post, [], { distance }).events.filter(({ type }) => /^(moves|charges|round|attack)$/.test(type));
    expect(closing(8)).toMatchObject([{ round: 1 }, { yards: 8 }, { type: "attack" }]);
    expect(closing(45)).toMatchObject([{ round: 1 }, { yards: 40 }, { round: 2 }, { yards: 5 }, { type: "attack" }]);
  });

  test("with no foe in reach, a gun comes before the melee weapon listed ahead of it", () => {
    const used = (distance) =>
      duel({ weapons: [club, pistol] }, post, [], { distance }).events.find((event) => "weapon" in event).weapon;
    expect([used(5), used(12)]).toEqual(["club", "pistol"]);
  });

  test("a thrown rock reaches STR / 5, and gets half the rolled bonus only by the rulebook", () => {
    const thrown = (rules, script) =>
      duel({ str: 70, skills: { throw: 50 }, weapons: ["thrown rock"] }, post, script, { distance: 14, rules });
    expect(damages(thrown("house", [HIT, MISS, 2]))).toEqual([["Bo", 2]]);
    expect(damages(thrown("rulebook", [HIT, MISS, 2, 3]))).toEqual([["Bo", 3]]);
    expect(damages(thrown("rulebook", [EXTREME, MISS]))).toEqual([["Bo", 6]]);
    expect(damages(thrown("house", [HIT, HIT])), "it is dodged on equal levels").toEqual([]);
  });
});

describe("dice on a shot", () => {
  test.each([
    [{ build: 4 }, 1],
    [{ build: -2 }, -1],
    [{ cover: true }, -1],
    [{ impaired: true }, 1],
  ])("a target with %o gives %i", (bo, dice) => expect(shoot(10, [], { bo }).next.dice).toBe(dice));

  test("several handgun shots each take a penalty die; a shotgun's second barrel does not", () => {
    expect(attackDice(shoot(10, [MISS, MISS], { shots: 3 }))).toEqual([-1, -1, -1]);
    expect(attackDice(shoot(10, [MISS], { gun: "12-gauge shotgun", shots: 2 }))).toEqual([0, 0]);
  });

  test("several shots from a rifle or a pump gun take it too", () => {
    const rifle = { name: "carbine", skill: 50, damage: "2d6", range: 50, shots: 2, capacity: 6 };
    expect(attackDice(shoot(10, [MISS], { gun: rifle, shots: 2 }))).toEqual([-1, -1]);
  });

  test("one who runs flat out at MOV 8 is harder to hit, and at 7 is not", () => {
    const second = (mov) =>
      attackDice(duel({ weapons: [{ ...pistol, range: 200 }] }, { mov }, [MISS], { distance: 100 }))[1];
    expect([second(8), second(7)]).toEqual([-1, 0]);
  });

  test("one who has dived may only dodge, and loses all the attacks of its next turn", () => {
    const party = [person("Ada", 60, { weapons: [pistol] }), person("Di", 55)];
    const played = fight(party, [person("Bo", 40, { attacks: 2, tactics: { dive: true } })], [MISS, MISS, MISS, MISS], {
      maxRounds: 1,
    });
    expect([played.of("defends")[0].how, played.of("attack").length, played.ended]).toEqual(["dodge", 1, true]);
  });

  test("each shot meets the target as the last left it, and they stop when it is out", () => {
    const played = shoot(10, [HIT, 6, HIT, HIT, 6], { shots: 3, bo: { hp: 12 } });
    expect([attackDice(played), played.ended]).toEqual([[-1, -2], true]);
  });

  test("a round of aiming helps the first shot alone, and is lost if hurt", () => {
    expect(attackDice(shoot(10, [MISS], { aim: true, shots: 2 }))).toEqual([0, -1]);
    const played = duel({ weapons: [pistol], tactics: { aim: true } }, { weapons: [pistol] }, [HIT, 1], {
      distance: 10,
    });
    expect([played.of("aims").length, played.next.who]).toEqual([2, "Bo"]);
  });

  test("a dive for cover helps if the Dodge is passed, and costs the next attack either way", () => {
    for (const [dodge, dice] of [
      [HIT, -1],
      [MISS, 0],
    ]) {
      const played = duel({ weapons: [pistol] }, { weapons: [pistol], tactics: { dive: true } }, [dodge, MISS], {
        distance: 10,
      });
      expect([played.asked[1].dice, attackers(played), played.of("idle")[0].why]).toEqual([dice, ["Ada"], "dived"]);
    }
  });

  test("firing into melee takes a penalty die, and a fumble hits the ally there with the least Luck", () => {
    const party = [
      person("Cy", 80, { luck: 60 }),
      person("Di", 70, { luck: 40 }),
      person("Ada", 60, { luck: 10, weapons: [pistol] }),
    ];
    const played = fight(party, [person("Bo", 40)], [NOTHING, NOTHING, FUMBLE, 4]);
    expect([played.of("shot")[0].reasons.penalty, damages(played)]).toEqual([["firing into melee"], [["Di", 4]]]);
  });

  test("a melee lasts through the next round and no longer", () => {
    const cy = person("Cy", 80, { tactics: { plan: [{ when: "round > 1", do: "wait" }] } });
    const played = fight(
      [cy, person("Ada", 60, { weapons: [pistol] })],
      [person("Bo", 40, post)],
      [NOTHING, MISS, MISS],
    );
    expect(played.of("shot").map(({ reasons }) => reasons.penalty.length)).toEqual([1, 1, 0]);
  });
});

describe("ammunition", () => {
  test("a turn reloads two loose rounds, or a magazine, as far as the spare rounds go", () => {
    const reloaded = (more) =>
      shoot(10, [MISS, MISS, MISS], { shots: 3, gun: { ...pistol, capacity: 3, ...more } }).of("reloads")[0].loaded;
    expect([
      reloaded({ magazine: false }),
      reloaded({ magazine: true }),
      reloaded({ magazine: true, spare: 1 }),
    ]).toEqual([2, 3, 1]);
  });

  test("in melee an empty gun gives way to the next weapon", () => {
    const played = duel({ weapons: [{ ...pistol, capacity: 1 }, club] }, {}, [MISS, NOTHING]);
    expect(played.of("attack").at(-1)).toMatchObject({ who: "Ada", weapon: "club" });
  });

  test("a revolver that malfunctions loses only that shot", () => {
    const played = shoot(10, [90, MISS], { shots: 2, gun: { ...pistol, malfunction: 90 } });
    expect([played.of("malfunction").length, played.of("hits").length, played.of("clears")]).toEqual([1, 1, []]);
  });

  test("any other gun jams for 1d6 rounds", () => {
    const played = shoot(10, [98, 2], { shots: 3, gun: { ...pistol, malfunction: 98, jams: true } });
    expect([played.asked[1].roll, played.of("clears").length, played.of("round").length]).toEqual(["1d6", 2, 4]);
  });
});

describe("automatic fire", () => {
  const gun = { name: "Thompson", skill: 50, damage: "1d10", range: 20, automatic: true, capacity: 50 };

  test("goes in volleys of a tenth of the skill, at least three", () => {
    const volleys = (skill) =>
      shoot(10, [MISS], { shots: 8, gun: { ...gun, skill } })
        .of("shot")
        .map(({ bullets }) => bullets);
    expect([volleys(50), volleys(20)]).toEqual([
      [5, 3],
      [3, 3],
    ]);
  });

  test("each further volley adds a penalty die, then a step of difficulty, until it is hopeless", () => {
    const { asked } = shoot(10, [MISS, MISS, MISS, MISS, MISS], { shots: 40, gun });
    expect(asked.map(({ dice, difficulty }) => [dice, difficulty])).toEqual([
      [0, 0],
      [-1, 0],
      [-2, 0],
      [-2, 1],
      [-2, 2],
      [0, 0],
    ]);
  });

  test("a success hits with half; an extreme hits with all, and half impale", () => {
    const dealt = (script) =>
      damages(shoot(10, script, { shots: 5, gun, bo: { armor: 1 } })).map(([, damage]) => damage);
    expect([dealt([HIT, 3, 3]), dealt([EXTREME, 3, 3, 3, 3, 3])]).toEqual([
      [2, 2],
      [12, 12, 2, 2, 2],
    ]);
  });
});

test("a throw is told as one, and its miss only once", () => {
  const { told } = duel({ weapons: ["dynamite"] }, { tactics: { plan: ["wait"] } }, [MISS, MISS], {
    distance: 8,
    maxRounds: 1,
  });
  expect(told.filter((line) => /throws|shoots|misses/.test(line))).toEqual([
    "Ada throws the dynamite at Bo, at 8 yards.",
    "It misses.",
  ]);
});
