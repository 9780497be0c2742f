import { describe, expect, test } from "vitest";
import { duel, falls, fight, HIT, MISS, NOTHING, person } from "./fights.js";

const maul = { weapons: [{ name: "maul", damage: "1d20" }] };
const blow = (damage) => [HIT, MISS, damage];

describe("one blow", () => {
  test("on 13 hit points, 6 is no major wound and 7 is", () => {
    const [six, seven] = [6, 7].map((damage) => duel(maul, { hp: 13 }, blow(damage)));
    expect([six.next.purpose, seven.next.purpose]).toEqual(["attack", "conscious"]);
  });

  test("a major wound fells one who fails CON", () => {
    expect(duel(maul, {}, [blow(6), MISS]).metrics).toMatchObject({
      "down.Bo": 1,
      "majorWound.Bo": 1,
      "dead.Bo": 0,
      "hpLost.Bo": 6,
    });
  });

  test("over the maximum it kills, counts as a major wound, and no CON is rolled", () => {
    expect(duel(maul, { hp: 11 }, blow(14)).metrics).toMatchObject({
      "killed.Bo": 1,
      "dead.Bo": 1,
      "majorWound.Bo": 1,
      "hpLost.Bo": 11,
    });
  });

  test("at the maximum it kills only under `at-max`", () => {
    const killed = (instantDeath) => duel(maul, {}, blow(12), { rules: { instantDeath } }).metrics["killed.Bo"];
    expect([killed("over-max"), killed("at-max")]).toEqual([0, 1]);
  });

  test("under `never` no blow kills outright, and the greatest leaves one dying", () => {
    const ada = { weapons: [{ name: "maul", damage: 40 }] };
    expect(falls(duel(ada, {}, [HIT, MISS], { rules: { instantDeath: "never" } }))[0]).toEqual(["Bo", "dying"]);
  });

  test("at 0 hit points one is unconscious, and dying only with a major wound", () => {
    const ada = { ...maul, attacks: 3 };
    expect(falls(duel(ada, {}, [blow(5), blow(5), blow(5)]))).toEqual([["Bo", "unconscious"]]);
    expect(falls(duel(ada, {}, [blow(6), HIT, blow(5), blow(1)]))[0]).toEqual(["Bo", "dying"]);
  });
});

describe("the dying", () => {
  const ada = person("Ada", 60, { ...maul, tactics: { target: "first" } });
  const [bo, cy] = [person("Bo", 40), person("Cy", 30, maul)];

  test("roll CON at the end of the next round and each after, and die on a failure", () => {
    const played = fight([ada], [bo, cy], [blow(12), NOTHING, NOTHING, NOTHING, HIT, NOTHING, NOTHING, MISS]);
    expect(played.asked.flatMap(({ purpose }, at) => (purpose === "dying" ? at : []))).toEqual([9, 14]);
    expect(falls(played).at(-1)).toEqual(["Bo", "dead"]);
  });

  test("get First Aid from each ally standing, before the CON roll, once the fight is over", () => {
    const played = fight([ada], [bo, cy], [blow(12), blow(20), MISS, HIT, 30]);
    expect(played.asked.slice(6).map(({ purpose }) => purpose)).toEqual(["first aid", "dying", "first aid"]);
    expect(played.metrics).toMatchObject({ "dead.Bo": 0, "down.Bo": 1, "win.foes": 1, rounds: 1 });
  });

  test("get First Aid from those whose turn has not come in the deciding round, and then make the roll that is due", () => {
    const script = [blow(12), NOTHING, MISS, HIT, 20];
    const aid = fight([ada], [bo, cy], script);
    expect(aid.next).toMatchObject({ who: "Cy", purpose: "first aid" });
    expect(fight([ada], [bo, cy], [script, MISS]).next).toMatchObject({ who: "Bo", purpose: "dying" });
  });

  test("get none from one whose First Aid is 0", () => {
    const beast = { ...cy, skills: { ...cy.skills, "first aid": 0 } };
    const { asked, metrics } = fight([ada], [bo, beast], [blow(12), NOTHING, MISS, HIT, 20, HIT]);
    expect([asked.filter(({ purpose }) => purpose === "first aid"), metrics["dead.Bo"]]).toEqual([[], 1]);
  });

  test("die with no ally standing, unless the winners tend them", () => {
    expect(duel(maul, {}, blow(12)).metrics).toMatchObject({
      "dead.Bo": 1,
      "killed.Bo": 0,
      "anyDead.foes": 1,
      "allDown.foes": 1,
    });
    expect(duel(maul, {}, [blow(12), 30], { rules: { aftermath: "tended" } }).metrics["dead.Bo"]).toBe(0);
  });

  test("are tended in turn order", () => {
    const foes = [person("Di", 20), bo, cy];
    const played = fight([{ ...ada, attacks: 2 }], foes, [blow(12), blow(12), blow(20)]);
    expect(played.of("first aid")).toMatchObject([{ who: "Cy", patient: "Bo" }]);
  });
});

describe("First Aid during the fight", () => {
  const ada = person("Ada", 60, { ...maul, tactics: { target: "first" } });
  const medic = (when) => person("Cy", 30, { tactics: { plan: [{ when, do: "first aid" }] } });

  test("stabilises the dying, who stay out and roll no more", () => {
    const played = fight([ada], [person("Bo", 40), medic("ally dying")], [blow(12), 30, NOTHING, NOTHING]);
    expect([played.of("treated")[0].how, played.next]).toMatchObject(["stable", { who: "Ada", purpose: "attack" }]);
  });

  test("wakes the unconscious with a point, and they fight on", () => {
    const played = fight([ada], [person("Bo", 40), medic("ally down")], [blow(6), MISS, 30, NOTHING]);
    expect([played.of("treated"), played.next]).toMatchObject([
      [{ how: "woken", hp: 7 }],
      { who: "Bo", purpose: "attack" },
    ]);
  });

  test("restores one point an injury", () => {
    const played = fight([ada], [person("Bo", 40), medic("allies > 0")], [blow(4), NOTHING, 30, NOTHING, NOTHING]);
    expect([played.of("treated"), played.next]).toMatchObject([[{ hp: 9 }], { who: "Cy", purpose: "attack" }]);
  });
});
