import { sample } from "../../support/agreement.js";
import { slotsOf } from "../../support/scripted.js";
import { describe, expect, test } from "vitest";
import { damages, duel, falls, FUMBLE, HARD, HIT, MISS, NOTHING, pistol } from "./fights.js";

const core = { rules: { luck: "core" } };
const pulp = { rules: "pulp" };
const maul = { weapons: [{ name: "maul", damage: "1d30" }] };
const spent = (played) => played.events.filter((event) => "spent" in event).map((event) => event.spent);
const struck = (damage) => [NOTHING, HIT, MISS, damage];

describe("Luck", () => {
  test("buys the least that lands an attack, up to the limit", () => {
    expect([spent(duel({}, {}, [60, MISS], core)), spent(duel({}, {}, [61, MISS], core))]).toEqual([[10], []]);
    expect(spent(duel({}, {}, [30, HARD], core))).toEqual([5]);
  });

  test("buys the least that stops one", () => {
    const played = duel({ tactics: { defend: "dodge" } }, {}, [NOTHING, HIT, 53], core);
    expect([spent(played), damages(played)]).toEqual([[3], []]);
  });

  test("is not spent without the switch, beyond what one has, or where it changes nothing", () => {
    const plays = [
      duel({}, {}, [51, MISS]),
      duel({ luck: 3 }, {}, [55, MISS], core),
      duel({}, { tactics: { defend: "none" } }, [55], core),
    ];
    expect(plays.map(spent)).toEqual([[], [], []]);
  });

  test("cannot undo a fumble or a malfunction, or buy a critical", () => {
    const rich = { luck: 99, tactics: { luckLimit: 99 } };
    const gun = { ...rich, weapons: [{ ...pistol, malfunction: 90 }] };
    expect(
      [duel(rich, {}, [FUMBLE, MISS], core), duel(gun, {}, [90], core), duel(rich, {}, [HIT, 1], core)].map(spent),
    ).toEqual([[], [], []]);
    expect(spent(duel(gun, {}, [89], core))).toEqual([39]);
  });

  test("is never spent on a Luck roll, which is against what is left", () => {
    const ada = { tactics: { plan: [{ when: "round = 2", do: "check" }] } };
    const played = duel(ada, {}, [60, MISS, 1, NOTHING, 41], { ...core, goals: { party: { check: "luck" } } });
    expect(played.asked.find(({ purpose }) => purpose === "luck").skill).toBe(40);
    expect([spent(played), played.ended]).toEqual([[10], false]);
  });

  test("is never spent on a Sanity check", () => {
    expect(spent(duel({}, { sanityLoss: "0/1d6" }, [51], core))).toEqual([]);
  });

  test("keeps one conscious for 1, then 2, 4, 8 a round", () => {
    const round = [NOTHING, NOTHING];
    const played = duel({}, maul, [struck(6), MISS, round, round, round], core);
    expect([spent(played), played.metrics]).toMatchObject([[1, 2, 4, 8], { "down.Ada": 1, rounds: 4 }]);
  });

  test("keeps one conscious to tend the dying only for as long as it lasts", async () => {
    const medic = {
      name: "Bo",
      hp: "1/10",
      luck: 1,
      skills: { brawl: 200, "first aid": 50 },
      tactics: { defend: "none" },
    };
    const foe = {
      name: "Foe",
      hp: 1,
      dex: 90,
      weapons: [{ name: "pin", skill: 200, damage: 1 }],
      tactics: { defend: "none" },
    };
    const sides = { party: [{ name: "Ada", luck: 0, now: { status: "dying" } }, medic], foes: [foe] };
    const { metrics } = await sample({ ...core, sides }, 1000);
    expect(metrics["dead.Ada"].value).toBeGreaterThan(0.97);
  });

  test("keeps one up at 0 hit points only until the next wound", () => {
    const played = duel({}, { ...maul, attacks: 4 }, [struck(4), [HIT, MISS, 4], [HIT, MISS, 4], [HIT, MISS, 1]], core);
    expect([spent(played), falls(played)]).toEqual([[1], [["Ada", "unconscious"]]]);
  });
});

describe("Luck under a rule for opposed rolls", () => {
  const rich = { luck: 99, tactics: { luckLimit: 99 } };
  const under = (...houseRules) => ({ ...core, houseRules });
  const bySkill = under("ties to the higher skill");
  const brawl = (skill) => ({ skills: { brawl: skill } });
  const lands = (played) => played.of("verdict").at(-1).verdict === "landed";

  test("buys past a tie that the rule would take away, or keeps its points", () => {
    const played = duel(rich, brawl(60), [55, HIT], bySkill);
    expect([spent(played), lands(played)]).toEqual([[55 - 25], true]);
    expect(spent(duel({}, brawl(60), [55, HIT], bySkill))).toEqual([]);
  });

  test("buys out of a tie that it has rolled and would lose", () => {
    expect(spent(duel({}, brawl(60), [30, HIT], bySkill))).toEqual([5]);
  });

  test("buys no more than a tie that the rule gives it", () => {
    const played = duel(brawl(60), {}, [NOTHING, HIT, 65], bySkill);
    expect([spent(played), lands(played)]).toEqual([[5], false]);
  });

  test("goes by the die that it would buy", () => {
    const bought = (answer) => spent(duel(rich, brawl(60), [55, answer], under("ties to the higher die")));
    expect([bought(49), bought(51)]).toEqual([[5], [30]]);
  });

  test("is not spent on a blow that lands by the rule", () => {
    expect(spent(duel(brawl(60), {}, [65, MISS], under("failures to the higher skill")))).toEqual([]);
  });

  test("looks ahead through a counter, and leaves that as it was", () => {
    const steps = ["margin += level - defenceLevel", "lands = margin > 0"];
    const played = duel(
      {},
      {},
      [55, MISS],
      under({ name: "margin", counters: { margin: 0 }, on: "opposed", do: steps }),
    );
    expect([spent(played), lands(played), played.of("effect sets")[0].value]).toEqual([[5], true, 1]);
  });

  const denying = (more) => under({ name: "denied", on: "opposed", if: "level = regular", do: "lands = 0", ...more });

  test("looks ahead without firing the rule or using up its limit", () => {
    const rule = denying({ do: { if: "hero", do: ["lands = 0", "mp -= 1"] }, limit: "1 per scene" });
    const played = duel(rich, {}, [55, MISS], rule);
    expect([spent(played), played.of("effect"), played.of("effect sets")]).toEqual([[30], [], []]);
    expect(spent(duel({}, {}, [HIT, MISS, NOTHING, 55, MISS], rule))).toEqual([5]);
  });

  test("does not foresee the rule's dice", () => {
    const played = duel(rich, {}, [55, MISS, 1], denying({ if: "1d2 = 1" }));
    expect([spent(played), lands(played)]).toEqual([[5], false]);
  });
});

describe("a Pulp hero", () => {
  test("has twice the hit points; others do not", () => {
    expect(duel({}, {}, [], pulp).of("roster")[0].fighters).toMatchObject([{ hp: 24 }, { hp: 12 }]);
  });

  test("rolls CON for a blow of half, but is dying only if that blow also reaches 0", () => {
    const ada = { luck: 0 };
    expect(falls(duel(ada, maul, [struck(20), HIT, struck(4)], pulp))).toEqual([["Ada", "unconscious"]]);
    expect(falls(duel(ada, maul, [struck(11), struck(13)], pulp))[0]).toEqual(["Ada", "dying"]);
  });

  const ada = (played) => slotsOf(played.game.scene.characters[0]);

  test("cheats death for all of at least 30 Luck, with 1d6+1 hit points back", () => {
    const saved = duel({ luck: 30 }, maul, [struck(24), 4], pulp);
    expect(ada(saved)).toMatchObject({ luck: 0, hp: 5 });
    expect(saved.metrics).toMatchObject({ "dead.Ada": 0, "down.Ada": 1 });
    expect(duel({ luck: 29 }, maul, struck(24), pulp).metrics["killed.Ada"]).toBe(1);
  });

  test("halves the loss of a failed Sanity check for twice as much Luck", () => {
    const played = duel({}, { sanityLoss: "0/1d6" }, [MISS, 5], pulp);
    expect([ada(played).luck, played.of("sanity loss")[0].loss]).toEqual([40, 2]);
  });

  test("regains 1d4 by First Aid", () => {
    const played = duel({ now: { hp: 10 }, tactics: { plan: ["first aid"] } }, {}, [1, 3], pulp);
    expect(ada(played).hp).toBe(13);
  });

  test("leaves a melee only on a Dodge that beats the foe's Fighting", () => {
    const flight = (rolls) =>
      duel(
        { luck: 0, tactics: { plan: [{ when: "round = 2", do: "flee" }] } },
        {},
        [MISS, MISS, MISS, MISS, rolls],
        pulp,
      );
    expect([flight([HIT, MISS]).of("flees").length, flight([MISS, HIT]).of("idle")[0].why]).toEqual([1, "pinned"]);
  });
});

test("Luck is spent to resist a spell", () => {
  const seer = { dex: 90, pow: 60, spells: [{ name: "bolt", damage: 1 }], tactics: { plan: ["cast bolt"] } };
  const cast = (luckLimit) =>
    duel({ luck: 90, tactics: { luckLimit } }, seer, [HIT, MISS], { rules: { luck: "core" } });
  expect([spent(cast(90)), cast(90).of("wound").length, cast(0).of("wound").length]).toEqual([[55], 0, 1]);
});
