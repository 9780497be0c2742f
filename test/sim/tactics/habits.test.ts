import { describe, expect, test } from "vitest";
import { attackers, club, duel, fight, HIT, MISS, NOTHING, person, pistol } from "../combat/fights.js";
import { slotsOf } from "../../support/scripted.js";

const post = (name, dex, more = {}) =>
  person(name, dex, { ...more, tactics: { defend: "dodge", plan: ["wait"], ...more.tactics } });
const targets = (played, type = "attack") => played.of(type).map(({ target }) => target);
const ada = (tactics, more = {}) => person("Ada", 90, { ...more, tactics });

describe("a target", () => {
  const posts = [post("Bo", 40), post("Cy", 30)];

  test("is kept from round to round by one who stays on it", () => {
    expect(targets(fight([ada({ stay: true })], posts, [1, NOTHING, NOTHING]))).toEqual(["Cy", "Cy", "Cy"]);
  });

  test.each([
    ["Cy", {}],
    ["caster", { spells: ["Wrack"] }],
    ["leader", { leader: true }],
  ])("may be singled out as %s", (target, cy) => {
    expect(targets(fight([ada({ target })], [posts[0], post("Cy", 30, cy)], []))).toEqual(["Cy"]);
  });

  test("that is the only one of its kind among followers is their leader", () => {
    const foes = [post("Acolyte", 40, { count: 2 }), post("Priest", 30)];
    expect(targets(fight([ada({ target: "leader" })], foes, [0]))).toEqual(["Priest"]);
  });

  test.each([
    ["on its sheet", { helpless: true }],
    ["by an effect", { powers: [{ name: "bound", on: "start", do: "helpless = forever" }] }],
  ])("that is helpless for good %s is left for last by one who stays, unless singled out", (_, bound) => {
    const first = (tactics, foes) => targets(fight([ada({ target: "first", ...tactics })], foes, []))[0];
    const foes = [post("Bo", 40, bound), posts[1]];
    expect([first({}, foes), first({ stay: true }, foes)]).toEqual(["Bo", "Cy"]);
    expect([first({ stay: true, singleOut: "Bo" }, foes), first({ stay: true }, [foes[0]])]).toEqual(["Bo", "Bo"]);
  });

  test("that is helpless for good is neither the clearest shot nor a reason to stand under fire", () => {
    const captive = post("Bo", 40, { helpless: true });
    const gunman = person("Di", 80, { weapons: [pistol], tactics: { stay: true, intoMelee: "last" } });
    expect(targets(fight([ada({ singleOut: "Cy" }), gunman], [captive, posts[1]], NOTHING), "shot")).toEqual(["Cy"]);
    const far = post("Cy", 30, { distance: 30 });
    expect(fight([ada({ stay: true })], [captive, far], []).told).toContain("Ada charges 30 yards to where Cy stands.");
  });

  test("that is misspelt is refused", () => {
    expect(() => fight([ada({ target: "weakst" })], posts, [])).toThrow(/Did you mean "weakest"/);
  });

  test("in a friend's melee is shot at last, or never", () => {
    const party = (intoMelee) => [
      ada({ target: "first" }),
      person("Di", 80, { weapons: [pistol], tactics: { target: "first", intoMelee } }),
    ];
    expect(targets(fight(party("freely"), posts, NOTHING), "shot")).toEqual(["Bo"]);
    expect(targets(fight(party("last"), posts, NOTHING), "shot")).toEqual(["Cy"]);
    expect(targets(fight(party("last"), [posts[0]], NOTHING), "shot")).toEqual(["Bo"]);
    expect(fight(party("never"), [posts[0]], NOTHING).told).toContain("Di has no clear shot, and holds fire.");
  });

  test("that is on a careful shooter comes before a weaker one further off", () => {
    const foes = [post("Bo", 40, { hp: 2, distance: 10 }), post("Cy", 30)];
    const played = fight([ada({ target: "weakest", intoMelee: "last" }, { weapons: [pistol] })], foes, []);
    expect(targets(played, "shot")).toEqual(["Cy"]);
  });
});

describe("the best weapon and shots", () => {
  const armed = (weapons, bo = {}, scenario = {}, script = []) =>
    fight([ada({ weapon: "best", shots: "best" }, { weapons })], [post("Bo", 40, bo)], script, scenario);
  const used = ({ events }) => events.find(({ type }) => ["attack", "shot", "reloads"].includes(type));

  test("are a gun before a club, unless bullets do nothing to this foe", () => {
    expect(used(armed([club, pistol])).weapon).toBe("pistol");
    const powers = [{ name: "proof", on: "take damage", if: "shot", do: "damage = 0" }];
    expect(used(armed([pistol, club], { powers })).weapon).toBe("club");
  });

  test("are three at point blank, and one further off", () => {
    const shots = (distance, script) => armed([pistol], {}, { distance, maxRounds: 1 }, script).of("shot").length;
    expect([shots(0, [MISS, MISS, MISS]), shots(12, [MISS])]).toEqual([3, 1]);
  });

  test("are both barrels close up, and one at twenty yards", () => {
    const shots = (distance, script) =>
      armed(["12-gauge shotgun"], {}, { distance, maxRounds: 1 }, script).of("shot").length;
    expect([shots(5, [MISS, MISS]), shots(20, [MISS])]).toEqual([2, 1]);
  });

  test("reload in melee, rather than punch an armed man", () => {
    const derringer = { ...pistol, capacity: 1, shots: 1 };
    const played = duel({ weapons: [derringer], tactics: { weapon: "best", defend: "dodge" } }, { weapons: [club] }, [
      MISS,
      NOTHING,
    ]);
    expect(played.of("reloads")).toHaveLength(1);
  });

  test("aim at foes who are coming from extreme range", () => {
    const played = duel({ weapons: [pistol], tactics: { shots: "best" } }, { mov: 6 }, [], { distance: 60 });
    expect([played.of("aims").length, played.of("shot")[0].reasons.bonus]).toEqual([1, ["point blank", "aimed"]]);
  });
});

describe("a stance", () => {
  const movers = ({ events }) =>
    events.filter(({ type }) => /^(moves|charges|steps back)$/.test(type)).map(({ who, type }) => `${who} ${type}`);

  test("of letting them come waits for foes who advance", () => {
    expect(movers(duel({ tactics: { stance: "let them come" } }, {}, [], { distance: 60 }))).toEqual([
      "Bo charges",
      "Bo charges",
    ]);
  });

  test("of letting them come goes to foes who stay put, or who shoot", () => {
    const tactics = { stance: "let them come" };
    expect(duel({ tactics }, { tactics }, [], { distance: 30 }).told).toContain(
      "Ada charges 30 yards to where Bo stands.",
    );
    expect(movers(duel({ tactics }, { weapons: [pistol] }, [], { distance: 30 }))).toEqual(["Ada charges"]);
  });

  test("of letting them come does not charge a mob for the one caster behind it", () => {
    const foes = [person("Bo", 40, { count: 2 }), post("Cy", 30, { spells: ["Wrack"] })];
    expect(movers(fight([ada({ stance: "let them come" })], foes, [0], { distance: 20 }))).not.toContain("Ada charges");
  });

  test("of holding never leaves the line", () => {
    const played = fight([ada({ stance: "hold" })], [post("Bo", 40)], [], { distance: 30, maxRounds: 5 });
    expect([movers(played), played.metrics.draw]).toEqual([[], 1]);
  });

  test("of keeping back backs off to a move behind its friends, and fights once it is alone", () => {
    const party = [ada({ stance: "keep back" }, { mov: 8 }), post("Di", 50)];
    const played = fight(party, [post("Bo", 40)], [], { distance: 30, maxRounds: 3 });
    expect(played.of("steps back")).toMatchObject([{ who: "Ada", yards: 8 }]);
    expect(attackers(duel({ tactics: { stance: "keep back" } }, {}, []))).toEqual(["Ada"]);
  });

  test("of keeping back piles on a feeble foe, and not on a deadly one", () => {
    const party = [ada({ stance: "keep back" }), post("Di", 50)];
    const first = (bo) => attackers(fight(party, [person("Bo", 40, bo)], bo.weapons ? [0] : []))[0];
    expect([first({}), first({ hp: 30, weapons: [club] })]).toEqual(["Ada", "Bo"]);
  });

  test("makes a medic run to the dying, but not into a melee for a scratch", () => {
    const medic = ada({ stance: "keep back", distance: 15, plan: ["first aid"] });
    const tending = (now) =>
      fight([medic, post("Di", 50, { now }), post("Ed", 45)], [post("Bo", 40)], [], { maxRounds: 1 });
    expect(tending({ status: "dying" }).told.slice(-2)).toEqual([
      "Ada moves 15 yards to reach Di.",
      "Ada gives First Aid to Di.",
    ]);
    expect(tending({ hp: 11 }).of("first aid")).toEqual([]);
  });

  test("of keeping back treats the fallen with a foe at hand, but a scratch only behind a shield", () => {
    const patients = (now, tactics) => {
      const party = [
        ada({ stance: "keep back", plan: ["first aid"] }),
        post("Di", 50, { now }),
        post("Ed", 45, { tactics }),
      ];
      return fight(party, [post("Bo", 40)], [], { maxRounds: 1 })
        .of("first aid")
        .map(({ patient }) => patient);
    };
    expect([patients({ hp: 11 }), patients({ hp: 0 }), patients({ hp: 11 }, { shield: "Ada" })]).toEqual([
      [],
      ["Di"],
      ["Di"],
    ]);
    expect(patients({ hp: 11 }, { shield: "Ada", distance: 60, stance: "hold" })).toEqual([]);
  });

  test("of keeping back does not run forward for a scratch", () => {
    const party = [
      ada({ stance: "keep back", distance: 28, plan: ["first aid"] }),
      post("Di", 50, { now: { hp: 11 } }),
    ];
    expect(fight(party, [post("Bo", 40)], [], { distance: 20, maxRounds: 1 }).of("first aid")).toEqual([]);
  });
});

test("one's own distance is from the foes' line, on either side", () => {
  const gunner = (more) => ({ weapons: [pistol], ...more });
  expect(duel(gunner({ distance: 25 }), {}, [], { distance: 10 }).of("shot")[0].yards).toBe(25);
  expect(duel(gunner({}), { tactics: { distance: 30 } }, [], { distance: 10 }).of("shot")[0].yards).toBe(30);
});

test("a shield takes attacks for a friend until it is outnumbered", () => {
  const party = [post("Doc", 30), post("Ada", 20, { tactics: { shield: "Doc" } })];
  const played = fight(party, [person("Bo", 90, { attacks: 2, tactics: { target: "first" } })], [NOTHING]);
  expect(targets(played)).toEqual(["Ada", "Doc"]);
});

describe("morale", () => {
  const breaks = (morale, bo, others = []) =>
    fight([post("Ada", 60, { count: 2 })], [post("Bo", 40, { morale, ...bo }), ...others], [0], { maxRounds: 1 })
      .of("loses heart")
      .map(({ why }) => why);

  test("breaks at half the hit points if shaky, at a quarter if steady, and else never", () => {
    expect([7, 6].map((hp) => breaks("shaky", { now: { hp } }))).toEqual([[], ["hurt"]]);
    expect([4, 3].map((hp) => breaks("steady", { now: { hp } }))).toEqual([[], ["hurt"]]);
    expect(breaks("unbreakable", { now: { hp: 1 } })).toEqual([]);
  });

  test("that is shaky breaks with the leader down, or with half the side out", () => {
    const fallen = (more) => post("Cy", 30, { now: { status: "unconscious" }, ...more });
    expect(breaks("shaky", {}, [fallen({ leader: true }), post("Di", 20)])).toEqual(["leaderless"]);
    expect(breaks("shaky", {}, [fallen({})])).toEqual(["losing"]);
    expect(breaks("steady", {}, [fallen({})])).toEqual([]);
  });

  test("makes one who is held yield", () => {
    const played = duel({}, { morale: "shaky", now: { hp: 5, heldBy: "Ada" } }, []);
    expect(played.metrics).toMatchObject({ "subdued.Bo": 1, "win.party": 1 });
  });
});

test("a side with no hope leaves in one round, and one that has some stays", () => {
  const party = ["Ada", "Di"].map((name, at) => person(name, 90 - at, { tactics: { retreat: "hopeless" } }));
  expect(fight(party, [person("Bo", 40, { armor: 10 })], []).metrics).toMatchObject({
    "fled.Ada": 1,
    "fled.Di": 1,
    rounds: 1,
  });
  expect(fight(party, [person("Bo", 40)], []).of("retreat")).toEqual([]);
});

test("a gun with nothing left to fire no longer counts towards a side's strength", () => {
  const alarms = (spare) => {
    const gun = { ...pistol, damage: 30, capacity: 1, spare };
    const ada = person("Ada", 90, { skills: { brawl: 1 }, weapons: [gun], tactics: { retreat: "hopeless" } });
    return fight([ada], [post("Bo", 40)], [MISS], { maxRounds: 2 }).of("retreat");
  };
  expect(alarms(6)).toEqual([]);
  expect(alarms(0)).toHaveLength(1);
});

describe("flight", () => {
  const runner = (more = {}) => ({ mov: 8, ...more, tactics: { plan: ["flee"], ...more.tactics } });
  const chased = (bo, script, scenario = {}, more = {}) =>
    duel(runner(more), { pursues: true, mov: 8, ...bo }, script, { escape: { length: 10 }, ...scenario });

  test("from one no faster is an escape, and nobody's win", () => {
    expect(chased({}, []).metrics).toMatchObject({ "escaped.party": 1, "win.foes": 0, draw: 0, "fled.Ada": 1 });
  });

  test("from one faster ends in a fight, from which there is no second flight", () => {
    const played = chased({ mov: 9 }, []);
    expect(played.of("caught")).toMatchObject([{ who: "Ada", at: 4 }]);
    expect([played.of("flees").length, attackers(played)]).toEqual([1, ["Bo"]]);
    const idler = chased({ mov: 9, tactics: { plan: ["wait"] } }, []);
    expect([idler.of("flees").length, attackers(idler)]).toEqual([1, ["Ada"]]);
  });

  test("that fails brings up all who were as fast, and the caught do not resolve to leave again", () => {
    const party = [person("Ada", 90, runner({ mov: 5, tactics: { retreat: "hopeless" } }))];
    const foes = [60, 50].map((dex) => post(`Wolf ${dex}`, dex, { pursues: true, mov: 12, armor: 9 }));
    const played = fight(party, foes, [0], { escape: { length: 10 } });
    expect(new Set(played.game.scene.characters.map((one) => slotsOf(one).position)).size).toBe(1);
    expect(played.of("retreat")).toHaveLength(1);
  });

  test("starts from the gap, and one who is past the track is not pursued at all", () => {
    expect(chased({ mov: 9 }, [], { distance: 45 }).of("pursuit")[0].quarry).toEqual([{ name: "Ada", segment: 6 }]);
    expect(chased({ mov: 20 }, [], { distance: 80 })).toMatchObject({ ended: true, metrics: { "escaped.party": 1 } });
  });

  test("meets the track's hazards", () => {
    const escape = { length: 10, hazards: [{ at: 3, skill: "jump" }] };
    expect(chased({}, [MISS, 3, 10], { escape }).of("caught")).toMatchObject([{ at: 3 }]);
  });

  test("is free from a foe who does not pursue", () => {
    expect(chased({ mov: 20, pursues: false }, []).of("pursuit")).toEqual([]);
  });

  test("gains a segment for each round that a friend holds the foes", () => {
    const party = [
      person("Ada", 60, runner()),
      post("Di", 50, { tactics: { plan: [{ when: "round = 3", do: "flee" }, "wait"] } }),
    ];
    const played = fight(party, [post("Bo", 40, { pursues: true, mov: 1 })], [], { escape: { length: 6 } });
    expect(played.of("pursuit")[0].quarry.map(({ segment }) => segment)).toEqual([4, 2]);
  });

  test("with a dying friend is slower, and gets the friend First Aid", () => {
    const party = [
      person("Ada", 60, runner({ tactics: { rescue: true } })),
      person("Di", 50, { now: { status: "dying" } }),
    ];
    const from = (mov, script) =>
      fight(party, [person("Bo", 40, { pursues: true, mov })], script, { escape: { length: 10 } });
    expect(from(6, [20]).metrics).toMatchObject({ "escaped.party": 1, "dead.Di": 0 });
    expect(from(6, [20]).of("pace")[0]).toMatchObject({ who: "Ada", mov: 6 });
    expect(from(9, []).of("caught")).toHaveLength(1);
    // Alone she is as fast as these, and with her friend slower.
    expect([7, 8].flatMap((mov) => from(mov, []).of("rescues"))).toEqual([]);
  });

  test("of one who leaves most of her side behind is a defeat", () => {
    const party = [person("Ada", 60, runner()), person("Di", 50, { now: { status: "unconscious" } })];
    const { metrics } = fight(party, [person("Bo", 40, { mov: 8 })], [], { escape: { length: 4 } });
    expect(metrics).toMatchObject({ "escaped.party": 0, "win.foes": 1 });
  });

  test("of the foes is the party's win", () => {
    expect(duel({}, { tactics: { plan: ["flee"] } }, [HIT, HIT, 1], { style: "sensible" }).metrics["win.party"]).toBe(
      1,
    );
  });
});
