import { describe, expect, test } from "vitest";
import { playScript } from "../../support/scripted.js";
import { attackers, club, duel, EXTREME, fight, FUMBLE, HIT, MISS, NOTHING, person, pistol } from "./fights.js";

describe("initiative", () => {
  const first = (initiative, ada, bo, script = []) =>
    duel(ada, bo, script, { rules: { initiative } }).of("order")[0].names[0];
  const clever = { dex: 50, int: 80 };
  const brawler = { dex: 50, int: 40, skills: { brawl: 70 } };

  test("a tie in DEX goes to INT or to combat skill, by the switch", () => {
    expect([first("dex-int", clever, brawler), first("dex-skill", clever, brawler)]).toEqual(["Ada", "Bo"]);
  });

  test("`skill` goes by the best melee skill carried, then DEX", () => {
    expect(first("skill", {}, { weapons: [club, { name: "sword", skill: 60, damage: "1d6" }] })).toBe("Bo");
    expect(first("skill", {}, { weapons: [{ ...pistol, skill: 90 }] })).toBe("Ada");
    expect(first("skill", { dex: 30 }, {})).toBe("Bo");
  });

  test("`rolled` goes by level, a fumble ranking with a failure, then by DEX", () => {
    expect([first("rolled", {}, {}, [HIT, EXTREME]), first("rolled", {}, {}, [FUMBLE, MISS])]).toEqual(["Bo", "Ada"]);
  });

  test("a rolled order is kept all fight", () => {
    expect(attackers(duel({}, {}, [MISS, EXTREME, NOTHING, NOTHING], { rules: { initiative: "rolled" } }))).toEqual([
      "Bo",
      "Ada",
      "Bo",
    ]);
  });

  test("a readied gun adds 50, or a bonus die under `rolled`", () => {
    const gunman = { readied: true, weapons: [{ ...pistol, skill: 10 }] };
    expect([first("dex-int", { dex: 89 }, gunman), first("dex-int", { dex: 91 }, gunman)]).toEqual(["Bo", "Ada"]);
    expect([
      first("skill", { skills: { brawl: 59 } }, gunman),
      first("skill", { skills: { brawl: 61 } }, gunman),
    ]).toEqual(["Bo", "Ada"]);
    expect(duel({}, gunman, [HIT], { rules: { initiative: "rolled" } }).next).toMatchObject({
      purpose: "initiative",
      skill: 40,
      dice: 1,
    });
  });

  test("a readied gun counts only while its owner can shoot it", () => {
    const bo = {
      readied: true,
      weapons: [{ name: "derringer", skill: 50, damage: 1, range: 15, capacity: 1, spare: 0 }],
    };
    expect(attackers(duel({}, bo, [MISS, MISS, MISS]))).toEqual(["Bo", "Ada", "Ada"]);
  });

  test("nor does it count for one who is held, or helpless", () => {
    const leader = (bo) => duel({}, { readied: true, weapons: [pistol], ...bo }, []).of("order")[0].names[0];
    expect([{}, { now: { heldBy: "Ada" } }, { helpless: true }].map(leader)).toEqual(["Bo", "Ada", "Ada"]);
    const held = { readied: true, weapons: [pistol], now: { heldBy: "Ada" } };
    expect(duel({}, held, [HIT], { rules: { initiative: "rolled" } }).next).toMatchObject({ who: "Bo", dice: 0 });
  });

  test("a tie that remains is settled by lot, once a fight", () => {
    const turns = (lot) => attackers(duel({ dex: 40 }, {}, [lot, NOTHING, NOTHING]));
    expect([turns(0), turns(1)]).toEqual([
      ["Bo", "Ada", "Bo"],
      ["Ada", "Bo", "Ada"],
    ]);
  });

  test("characteristics rolled for the trial set the order, the hit points, the bonus and Dodge", () => {
    const ada = { name: "Ada", str: "3d6*5", con: "3d6*5", dex: "3d6*5", tactics: { defend: "dodge" } };
    const played = fight([ada], [person("Bo", 40)], [90, 30, 35, NOTHING, 20, MISS]);
    expect(played.of("roster")[0].fighters[0].hp).toBe(8);
    expect(played.asked.slice(3, 5)).toMatchObject([{ who: "Bo" }, { who: "Ada", skill: 17 }]);
    expect(played.next.roll).toBe("1d3+1d4");
  });
});

describe("delay", () => {
  const waiting = (name, dex, waitFor) => person(name, dex, { tactics: { waitFor, target: "first" } });

  test("one who waits acts straight after the other", () => {
    const played = fight([waiting("Ada", 60, "Bo")], [person("Bo", 40), person("Cy", 30)], [NOTHING, NOTHING]);
    expect(attackers(played)).toEqual(["Bo", "Ada", "Cy"]);
  });

  test("two who wait for each other both lose the turn", () => {
    const played = fight([waiting("Ada", 60, "Bo")], [waiting("Bo", 40, "Ada"), person("Cy", 30)], [NOTHING]);
    expect(attackers(played)).toEqual(["Cy", "Cy"]);
  });

  test("nobody waits for one who is out", () => {
    const foes = [person("Bo", 40, { tactics: { fleeAtHp: 99 } }), person("Cy", 30)];
    expect(attackers(fight([waiting("Ada", 60, "Bo")], foes, [NOTHING, NOTHING]))).toEqual(["Ada", "Cy", "Ada"]);
  });
});

describe("the end", () => {
  test("is a draw after the last round", () => {
    expect(duel({}, {}, [NOTHING, NOTHING], { maxRounds: 1 }).metrics).toMatchObject({
      draw: 1,
      rounds: 1,
      "win.party": 0,
    });
  });

  test("comes only when one side of several is left", () => {
    const ada = person("Ada", 60, { weapons: [{ name: "axe", damage: "20" }], tactics: { target: "first" } });
    const played = playScript({ sides: { a: [ada], b: [person("Bo", 40)], c: [person("Cy", 30)] } }, [
      HIT,
      MISS,
      NOTHING,
      HIT,
      MISS,
    ]);
    expect(played.metrics).toMatchObject({ "win.a": 1, rounds: 2 });
  });

  test("one who flees needs no roll, and is out but not down", () => {
    const played = duel({}, { tactics: { fleeAtHp: 10 } }, [HIT, MISS, 2]);
    expect(played.metrics).toMatchObject({ "fled.Bo": 1, "down.Bo": 0, "allDown.foes": 0, "win.party": 1 });
  });

  test("a side that holds out wins as its round ends", () => {
    const played = duel({}, {}, [NOTHING, NOTHING, NOTHING, NOTHING], { goals: { foes: { holdOut: 2 } } });
    expect(played.metrics).toMatchObject({ "win.foes": 1, rounds: 2 });
  });

  test("a side that passes its check wins and gets away", () => {
    const goals = { party: { check: "locksmith", difficulty: "hard" } };
    const played = duel({ skills: { locksmith: 60 } }, {}, [31, NOTHING, 30], { goals });
    expect(played.metrics).toMatchObject({ "win.party": 1, "fled.Ada": 1, rounds: 2 });
  });
});

describe("a plan", () => {
  const fleesIn = (when, script) => duel({ tactics: { plan: [{ when, do: "flee" }] } }, {}, script).metrics.rounds;

  test("is followed where every condition holds", () => {
    expect(fleesIn("round >= 2 and hp < 12", [MISS, HIT, 1, NOTHING])).toBe(2);
    expect(fleesIn("round = 2", [NOTHING, NOTHING])).toBe(2);
    expect(fleesIn("allies = 0 and foes = 1 and distance <= 0 and san > 49 and mp >= 10", [])).toBe(1);
  });

  test("passes over an order that cannot be carried out", () => {
    const played = duel({ tactics: { plan: [{ do: "first aid" }, { do: "disarm" }, { do: "wait" }] } }, {}, []);
    expect([played.of("idle")[0].why, played.next.who]).toEqual(["waiting", "Bo"]);
  });

  test("may name the weapon", () => {
    const ada = { weapons: [pistol, club], tactics: { plan: [{ do: "attack with club" }] } };
    expect(duel(ada, {}, []).of("attack")[0].weapon).toBe("club");
  });
});

describe("surprise", () => {
  const surprise = { by: "foes", notice: "listen" };
  const ambush = (bo, script, more = {}) => duel({ skills: { listen: 50 } }, bo, script, { surprise, ...more });

  test("the lowest Stealth among the ambushers sets the difficulty", () => {
    const difficulty = (...stealths) => {
      const foes = stealths.map((stealth, at) => person(`Bo ${at}`, 40 - at, { skills: { stealth } }));
      return fight([person("Ada", 60)], foes, [], { surprise }).next.difficulty;
    };
    expect([difficulty(49), difficulty(50), difficulty(89), difficulty(90), difficulty(90, 40)]).toEqual([
      0, 1, 1, 2, 0,
    ]);
  });

  test("any of several skills will notice", () => {
    const played = ambush({}, [MISS, 20], { surprise: { by: "foes", notice: ["listen", "spot hidden"] } });
    expect(played.of("notices")[0].noticed).toBe(true);
  });

  test("one who notices defends, and that does not count in round 1", () => {
    const played = ambush({}, [HIT, NOTHING, NOTHING]);
    expect([attackers(played), played.next.dice]).toEqual([["Bo", "Ada", "Bo"], 0]);
  });

  test("one who does not is hit unless it is a fumble, and the level still decides the damage", () => {
    const hits = (script) =>
      ambush({ weapons: [club] }, [MISS, script])
        .of("blow")
        .map(({ damage }) => damage);
    expect([hits([MISS, 2]), hits([FUMBLE]), hits([EXTREME])]).toEqual([[2], [], [8]]);
  });

  test("under `bonus-die`, and for any maneuver, it is an ordinary check with a bonus die", () => {
    for (const played of [
      ambush({}, [MISS, MISS], { rules: { unawareTarget: "bonus-die" } }),
      ambush({ tactics: { maneuver: "knock-out" } }, [MISS, MISS]),
    ])
      expect([played.asked[1].dice, played.of("verdict")[0].verdict]).toEqual([1, "missed"]);
  });

  test("a shot from ambush is rolled as usual", () => {
    expect(ambush({ weapons: [pistol] }, [MISS, MISS]).of("hits")[0].hits).toBe(0);
  });

  test("a fight that ends in the ambush took 0 rounds", () => {
    expect(ambush({ weapons: [{ name: "axe", damage: "20" }] }, [MISS, HIT]).metrics).toMatchObject({
      rounds: 0,
      "win.foes": 1,
    });
  });

  test("the helpless are hit even by a fumble, in melee or point blank, and take no turn", () => {
    for (const weapons of [[club], [pistol]]) {
      const played = duel({ weapons }, { helpless: true }, [FUMBLE, 2]);
      expect([played.of("wound")[0].damage, played.next.who]).toEqual([2, "Ada"]);
    }
  });

  test("attacks on the impaired get a bonus die", () => expect(duel({}, { impaired: true }, []).next.dice).toBe(1));
});
