import { describe, expect, test } from "vitest";
import { INVOLUNTARY_ACTIONS } from "../../../sim/events/sanity.js";
import { BOUTS } from "../../../sim/scenario/position.js";
import { attackDice, attackers, duel, fight, HIT, MISS, NOTHING, person } from "./fights.js";

const ghoul = { sanityLoss: "0/1d6" };
const flinch = (action) => [MISS, 1, INVOLUNTARY_ACTIONS.indexOf(action)];
/** A failed check, 5 lost, INT passed, its hours, a harmless start, and the bout. */
const bout = (kind, rounds) => [MISS, 5, HIT, 3, 0, BOUTS.indexOf(kind), rounds];
const withFriend = (script) =>
  fight([person("Ada", 60), person("Cy", 50, { fearless: true })], [person("Bo", 40, ghoul)], script);

describe("seeing a monster", () => {
  test("is rolled first, once, for the worst in sight, by all but monsters and the fearless", () => {
    const party = [person("Ada", 60), person("Cy", 55, { fearless: true })];
    const foes = [person("Bo", 40, ghoul), person("Di", 30, { sanityLoss: "1/1d10" }), person("Ed", 20)];
    expect(fight(party, foes, [HIT]).of("sees")).toMatchObject([{ who: "Ada", what: "Di" }]);
  });

  test("is left out with the switch off, and the metrics remain", () => {
    const played = duel({}, ghoul, [NOTHING, NOTHING], { maxRounds: 1, rules: { sanityInCombat: false } });
    expect(played.metrics).toMatchObject({ "san.Ada": 50, "temporary.Ada": 0 });
  });

  test("is reported in the sanity metrics", () => {
    const played = duel({}, ghoul, [bout("panic", 1)]);
    expect(played.metrics).toMatchObject({
      "san.Ada": 45,
      "temporary.Ada": 1,
      "bouts.Ada": 1,
      "mythos.Ada": 5,
      "fled.Ada": 1,
    });
  });

  test("puts one who is left with no SAN out of the fight", () => {
    expect(duel({ san: 3 }, ghoul, [MISS, 3]).metrics).toMatchObject({ "permanent.Ada": 1, "win.foes": 1 });
  });
});

describe("an involuntary action", () => {
  test.each([
    ["start", "Ada"],
    ["scream", "Ada"],
    ["run", "Bo"],
    ["freeze", "Bo"],
  ])("after a %s, %s attacks first", (action, first) => {
    expect(attackers(duel({}, ghoul, [flinch(action)]))).toEqual([first]);
  });

  test("a replay says why a friend is attacked", () => {
    expect(withFriend([flinch("lash out"), 0]).told.slice(-3, -1)).toEqual([
      "Ada lashes out, at friend or foe.",
      "Ada attacks Cy unarmed.",
    ]);
  });

  test("lashing out spends one turn on anyone at all", () => {
    const played = withFriend([flinch("lash out"), 0, NOTHING, NOTHING, 0, NOTHING]);
    expect(played.of("attack").flatMap(({ who, target }) => (who === "Ada" ? target : []))).toEqual(["Cy", "Bo"]);
  });
});

describe("a bout in a fight", () => {
  test("amnesia loses one turn", () =>
    expect(attackers(duel({}, ghoul, [bout("amnesia", 9), NOTHING]))).toEqual(["Bo", "Ada"]));

  test("a disability gives two penalty dice while it lasts", () => {
    const played = duel({}, ghoul, [bout("disability", 1), NOTHING, NOTHING]);
    expect([attackDice(played), played.asked.at(-2).dice]).toEqual([[-2, 0, 0], -2]);
  });

  test("violence picks friends too", () =>
    expect(withFriend([bout("violence", 2)]).next).toMatchObject({ who: "Ada", choices: 2 }));

  test.each(["paranoia", "mistaken identity", "hysterics"])("%s only defends until it ends", (kind) => {
    expect(attackers(duel({}, ghoul, [bout(kind, 2), NOTHING, NOTHING]))).toEqual(["Bo", "Bo", "Ada"]);
  });

  test("a faint is out until it ends", () => {
    expect(attackers(withFriend([bout("faint", 1), NOTHING, NOTHING]))).toEqual(["Cy", "Bo", "Ada"]);
  });

  test("a mania hampers every roll for the whole fight, and a phobia spares fighting", () => {
    expect(attackDice(duel({}, ghoul, [bout("mania", 1), NOTHING, NOTHING]))).toEqual([-1, 0, -1]);
    const played = duel({}, { ...ghoul, weapons: [{ name: "claws", damage: "6" }] }, [bout("phobia", 1), MISS, HIT]);
    expect([attackDice(played), played.next]).toMatchObject([[0], { purpose: "conscious", dice: -1 }]);
  });
});

test("one whom a bout's Mythos leaves with no SAN is out of the fight, and not in a bout", () => {
  const sceneRules = [{ name: "still", on: "round end", if: "Ada.bout", do: { win: "foes" } }];
  const party = [person("Ada", 60, { san: 4, skills: { "cthulhu mythos": 95 } }), person("Cy", 50, { fearless: true })];
  const played = fight(party, [person("Bo", 40, ghoul)], [MISS, 1, NOTHING, NOTHING], { sceneRules, maxRounds: 1 });
  expect(played.metrics).toMatchObject({ "permanent.Ada": 1, "subdued.Ada": 1, draw: 1 });
});
