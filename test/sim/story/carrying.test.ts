import { describe, expect, test } from "vitest";
import { ada, bo, FAIL, HIT, MISS, PASS, tell, thug } from "../../support/stories.js";

const fight = (damage, more = {}) => ({ foes: [thug(damage)], ...more });
const rosters = ({ of }) => of("roster").map(({ fighters }) => fighters.map(({ name, hp }) => `${name} ${hp}`));

describe("from scene to scene", () => {
  test("hit points carry on, and a foe of the same name is a new one", () => {
    const played = tell([ada()], [fight(3), fight(4)], [HIT, HIT, HIT, HIT]);
    expect(rosters(played)[1]).toEqual(["Ada 9", "Thug 1"]);
    expect(played.metrics).toMatchObject({ "hpLost.Ada": 7, "scene1.hpLost": 3, "scene2.hpLost": 4, allThrough: 1 });
  });

  test("a major wound from one fight makes 0 hit points deadly in the next", () => {
    const { metrics } = tell([ada()], [fight(8), fight(4)], [HIT, PASS, HIT, HIT]);
    expect(metrics).toMatchObject({ "scene1.dead.Ada": 0, "dead.Ada": 1, "scene2.lost": 1, anyThrough: 0 });
  });

  test("a Pulp hero keeps no major wound", () => {
    const { who, metrics } = tell(
      [ada({ hp: 8, tactics: { luckLimit: 0 } }), bo()],
      [{ foes: [thug(4, { attacks: 2 })] }, { hours: 1, doctor: true }],
      [HIT, PASS, HIT, HIT, 1, 2, 3],
      { rules: "pulp" },
    );
    expect([metrics["majorWound.Ada"], who("Ada").majorWound, metrics["dead.Ada"]]).toEqual([1, 0, 0]);
  });

  test("guns are reloaded from the spare rounds, which run out", () => {
    const gun = { name: "gun", skill: 50, damage: "1", range: 15, capacity: 1, spare: 1 };
    const played = tell([ada({ weapons: [gun] })], [fight(1), fight(1), fight(1)], [MISS, HIT, MISS, HIT, MISS]);
    expect(played.of("shot")).toHaveLength(2);
    expect(played.of("attack").at(-1)).toMatchObject({ who: "Ada", weapon: "unarmed" });
  });

  test("a weapon that was taken is picked up again", () => {
    const disarmer = { foes: [thug(1, { siz: 60, tactics: { maneuver: "disarm" }, skills: { brawl: 50 } })] };
    const played = tell([ada()], [disarmer, fight(1)], [HIT, 20, 1, MISS]);
    expect(played.of("attack").flatMap(({ who, weapon }) => (who === "Ada" ? weapon : []))).toEqual([
      "unarmed",
      "club",
    ]);
  });

  test("the knocked out come round, and are on their feet", () => {
    const played = tell([ada(), bo()], [fight(6), fight(1)], [HIT, FAIL, HIT]);
    expect(rosters(played)[1]).toContain("Ada 6");
    expect(played.next).toMatchObject({ who: "Thug", dice: 0 });
  });

  test("one at 0 hit points is carried, and misses fights and shocks but no award", () => {
    const scenes = [{ foes: [thug(2, { attacks: 3 })] }, { loss: "1/1" }, { recover: 2 }, fight(1)];
    const played = tell([ada({ hp: 6 }), bo()], scenes, [HIT, HIT, HIT, HIT, PASS, MISS, HIT]);
    expect(rosters(played)[1]).toEqual(["Bo 12", "Thug 1"]);
    expect(played.metrics).toMatchObject({ "san.Ada": 52, "san.Bo": 51, allThrough: 1 });
  });

  test("one who was kept up by Luck collapses, and the Luck stays spent", () => {
    const played = tell([ada({ hp: 6 })], [{ foes: [thug(2, { attacks: 3 })] }, { rest: 0 }], [HIT, HIT, HIT, HIT], {
      rules: { luck: "core" },
    });
    expect(played.told).toContain("Ada collapses, with no hit points left.");
    expect(played.metrics["luck.Ada"]).toBe(49);
  });

  test("magic points stay spent, and come back at one an hour", () => {
    const spells = [{ name: "hex", magicPoints: 6, damage: "5", rounds: 0 }];
    const caster = ada({ spells, tactics: { plan: ["cast hex"] } });
    expect(tell([caster], [fight(1), { rest: "2 hours" }], [PASS, FAIL]).who("Ada").mp).toBe(6);
  });

  test("a scene's tactics hold for that scene alone", () => {
    const played = tell([ada()], [fight(1, { tactics: { defend: "dodge" } }), fight(1)], [FAIL, FAIL, HIT, MISS, HIT]);
    expect(played.asked.filter(({ purpose }) => purpose === "defence")).toHaveLength(1);
  });

  test("those who are not in a scene are safe from it", () => {
    const played = tell([ada(), bo()], [fight(20, { who: "Bo" })], [HIT]);
    expect(played.metrics).toMatchObject({
      "dead.Bo": 1,
      "through.Ada": 1,
      allThrough: 0,
      anyThrough: 1,
      survivors: 1,
    });
  });
});

describe("minds", () => {
  const monster = (more = {}) => ({ foes: [thug(1, { sanityLoss: "0/4", ...more })] });

  test("one gets used to a creature across shocks and fights", () => {
    const played = tell([ada()], [{ creature: "Thug", loss: "3/4" }, monster()], [PASS, FAIL, 0, MISS, HIT]);
    expect(played.metrics).toMatchObject({ "scene1.sanLost": 3, "scene2.sanLost": 1 });
  });

  test("losses in one day add up to indefinite insanity, and a new day starts afresh", () => {
    const shock = { loss: "4/4" };
    expect(tell([ada()], [shock, shock, shock], [PASS, PASS, PASS, 0]).metrics["indefinite.Ada"]).toBe(1);
    expect(tell([ada()], [shock, shock, { rest: 1 }, shock], [PASS, PASS, PASS]).metrics["indefinite.Ada"]).toBe(0);
  });

  test("temporary insanity runs out by the hour, in rests and before events", () => {
    const mad = [PASS, PASS, 5, 0];
    const after = (scene, script = []) => tell([ada()], [{ loss: "5/5" }, scene], [mad, script]).metrics["sane.Ada"];
    expect([after({ rest: "4 hours" }), after({ rest: "5 hours" })]).toEqual([0, 1]);
    expect([after({ hour: 4, recover: 1 }), after({ hour: 5, recover: 1 })]).toEqual([0, 1]);
  });

  test("a bout and its penalty dice end with the fight, so that SAN can be lost again", () => {
    const disabled = [PASS, PASS, 1, 1, 10];
    const played = tell(
      [ada()],
      [monster({ sanityLoss: "5/5" }), { loss: "1/1" }, fight(1)],
      [disabled, MISS, HIT, 30, 0, MISS],
    );
    expect(played.who("Ada").san).toBe(44);
    expect(played.next).toMatchObject({ who: "Ada", dice: 0 });
  });

  test("the permanently insane leave the story", () => {
    const played = tell([ada({ san: 3 }), bo()], [{ loss: "3/3" }, fight(1)], [FAIL, PASS, MISS, HIT]);
    expect(rosters(played)).toEqual([["Bo 12", "Thug 1"]]);
    expect(played.metrics).toMatchObject({ "through.Ada": 0, "permanent.Ada": 1, "dead.Ada": 0, "scene1.lost": 1 });
  });
});

describe("a lost field", () => {
  const felled = [HIT, FAIL];

  test("takes the unconscious out of the story, and the scenes after it are skipped", () => {
    const { metrics } = tell([ada()], [fight(6), { loss: "1/1" }, fight(1), { rest: 30 }], felled);
    expect(metrics).toMatchObject({ "taken.Ada": 1, "dead.Ada": 0, "hpLost.Ada": 6, anyThrough: 0 });
    expect([2, 3, 4].map((scene) => metrics[`scene${scene}.played`])).toEqual([0, 0, 0]);
  });

  test("gives them back where the scene spares the beaten", () => {
    const { metrics } = tell([ada()], [fight(6, { onDefeat: "spared" }), { loss: "1/1" }], [felled, PASS]);
    expect(metrics).toMatchObject({ "taken.Ada": 0, "san.Ada": 49, allThrough: 1 });
  });

  test("is what a party with nobody awake comes to", () => {
    const scenes = [{ foes: [thug(2, { attacks: 3 })], onDefeat: "spared" }, fight(1)];
    const { metrics } = tell([ada({ hp: 6 })], scenes, [HIT, HIT, HIT]);
    expect(metrics).toMatchObject({ "scene1.through.Ada": 1, "scene2.win.foes": 1, "taken.Ada": 1 });
  });

  test("is not one on which an ally still stands", () => {
    const { metrics } = tell([ada()], [fight(6, { allies: [bo()] })], [felled, HIT]);
    expect(metrics).toMatchObject({ "win.party": 1, "through.Ada": 1 });
  });
});
