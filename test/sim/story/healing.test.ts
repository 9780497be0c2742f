import { expect, test } from "vitest";
import { ada, bo, FAIL, HIT, PASS, tell, thug } from "../../support/stories.js";

const EXTREME = 10;
const hurt = (damage, rests, script = [], party = [ada()]) =>
  tell(party, [{ foes: [thug(damage)] }, ...rests], [HIT, damage >= 6 ? PASS : [], HIT, script]);
const bodyAfter = (...given) => {
  const { who, ended } = hurt(...given);
  expect(ended).toBe(true);
  return [who("Ada").hp, who("Ada").majorWound === 1];
};

test("rest heals a point a day, up to the maximum", () => {
  expect(bodyAfter(5, [{ rest: 3 }])).toEqual([10, false]);
  expect(bodyAfter(5, [{ rest: "1 month" }])).toEqual([12, false]);
});

test("odd hours add up from rest to rest, but not from before the wound", () => {
  expect(bodyAfter(5, [{ rest: "23 hours" }])).toEqual([7, false]);
  expect(bodyAfter(5, [{ rest: "12 hours" }, { rest: "12 hours" }])).toEqual([8, false]);
  const early = tell([ada()], [{ rest: "23 hours" }, { foes: [thug(5)] }, { rest: "1 hour" }], [HIT, HIT]);
  expect(early.metrics["hpLost.Ada"]).toBe(5);
});

test("a major wound heals nothing in six days, and calls for CON on the seventh", () => {
  expect(bodyAfter(10, [{ rest: 6 }])).toEqual([2, true]);
  expect(hurt(10, [{ rest: 4 }, { rest: 3 }]).next).toMatchObject({ who: "Ada", purpose: "con", skill: 50 });
});

test("a failed week heals nothing, and a passed one 1d3", () => {
  expect(bodyAfter(10, [{ rest: 14 }], [FAIL, PASS, 3])).toEqual([5, true]);
  expect(hurt(10, [{ rest: 7 }], [PASS]).next.roll).toBe("1d3");
});

test("an extreme week heals 2d3 and closes the wound", () => {
  expect(hurt(10, [{ rest: 7 }], [EXTREME]).next.roll).toBe("2d3");
  expect(bodyAfter(10, [{ rest: 7 }], [EXTREME, 2])).toEqual([4, false]);
});

test("healing to half one's hit points closes the wound, and the days after heal a point each", () => {
  expect(bodyAfter(9, [{ rest: 9 }], [PASS, 2])).toEqual([5, true]);
  expect(bodyAfter(9, [{ rest: 9 }], [PASS, 3])).toEqual([8, false]);
});

test("a wound that has closed still counts as one that was taken", () => {
  expect(hurt(9, [{ rest: 7 }], [PASS, 3]).metrics["majorWound.Ada"]).toBe(1);
});

test("one at 0 hit points comes round with the first point", () => {
  const scenes = [{ foes: [thug(2, { attacks: 3 })] }, { rest: 1 }, { loss: "1/1" }];
  const { metrics } = tell([ada({ hp: 6 }), bo()], scenes, [HIT, HIT, HIT, HIT, PASS, PASS]);
  expect(metrics).toMatchObject({ "hpLost.Ada": 5, "san.Ada": 49 });
});

test("the dead do not heal, nor does one whom a rest leaves out", () => {
  expect(tell([ada()], [{ foes: [thug(20)] }, { rest: 30 }], [HIT]).metrics["hpLost.Ada"]).toBe(12);
  expect(bodyAfter(5, [{ rest: 3, who: "Bo" }], [], [ada(), bo()])).toEqual([7, false]);
});

test("wounds heal over the days between Sanity events", () => {
  expect(bodyAfter(5, [{ day: 3, recover: 1, repeat: 2, every: "1 day" }])).toEqual([10, false]);
});

test("with firstAid, the best medic has one try at each injury", () => {
  const party = [ada(), bo({ skills: { "first aid": 70 } })];
  const scenes = [{ foes: [thug(2, { attacks: 2 })] }, { rest: 0, firstAid: true }, { rest: 0, firstAid: true }];
  const { asked, metrics, ended } = tell(party, scenes, [HIT, HIT, HIT, FAIL, 70]);
  expect(asked.at(-1)).toMatchObject({ who: "Bo", purpose: "first aid" });
  expect([ended, metrics["hpLost.Ada"]]).toEqual([true, 3]);
});
