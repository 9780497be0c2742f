import fc from "fast-check";
import { expect, test } from "vitest";
import { COMBAT_LINES } from "../../../reports/narration/combat.js";
import { narrate } from "../../../reports/narration/passages.js";
import { compile } from "../../../sim/compile.js";
import { Sampler } from "../../../sim/dice/sampler.js";
import { Features } from "../../../sim/rules/scene.js";
import { CHARACTER, SCENE, SIDE, WEAPON } from "../../../sim/state/slots.js";
import { expectReplaysToAddUp } from "../../support/agreement.js";
import { randomBrawls, randomFights } from "../../support/random-fights.js";
import { scenarioOf } from "../../support/scripted.js";

const SETTINGS = { mostASide: 4, mostHp: 14, luck: ["none", "core", "pulp"] };
const FIGHTS = [
  ...fc.sample(randomBrawls(4), { seed: 1, numRuns: 20 }),
  ...fc.sample(randomFights(SETTINGS), { seed: 1, numRuns: 40 }),
  ...fc.sample(randomFights({ ...SETTINGS, everything: true }), { seed: 1, numRuns: 100 }),
];
const DEEDS = new Set("attack,maneuver,shot,casts,spell,defends,moves,flees,works,dives,shields".split(","));

function expectNoDeedOfThoseWhoAreOut(events) {
  const out = new Set();
  for (const event of events) {
    if (DEEDS.has(event.type) && (out.has(event.who) || out.has(event.target))) expect.fail(JSON.stringify(event));
    if (event.type === "first aid" && out.has(event.who) && !events.some(({ type }) => type === "rescues"))
      expect.fail(JSON.stringify(event));
    if (["falls", "flees", "subdued"].includes(event.type)) out.add(event.who);
    if (event.type === "bout ends" || event.how === "woken" || event.type === "caught") out.delete(event.who);
  }
}

test("replays add up to their run, those who are out never act, and every event is met and has words", async () => {
  const unmet = new Set(Object.keys(COMBAT_LINES));
  for (const data of FIGHTS) {
    for (const { events } of await expectReplaysToAddUp(data, 6)) {
      expectNoDeedOfThoseWhoAreOut(events);
      expect(JSON.stringify(narrate(events))).not.toMatch(/undefined|NaN/);
      for (const { type } of events) unmet.delete(type);
    }
  }
  expect([...unmet]).toEqual([]);
});

test("the random fights reach every feature and change every slot", () => {
  const untouched = new Set([CHARACTER, WEAPON, SIDE, SCENE].flatMap(({ slots }) => slots.map(({ name }) => name)));
  const features = new Set(Object.keys(new Features()).flatMap((name) => [`${name} true`, `${name} false`]));
  for (const data of FIGHTS) {
    const dice = new Sampler(5);
    const game = compile(scenarioOf(data), dice, () => look());
    const { words, first } = game.trial.state;
    const watched = game.trial.state
      .declarations()
      .flatMap(({ name }, at) => (untouched.has(name) ? { name, at } : []));
    const look = () => watched.forEach(({ name, at }) => words[at] !== first[at] && untouched.delete(name));
    for (const [name, used] of Object.entries(game.scene.uses)) features.delete(`${name} ${String(used)}`);
    for (let trial = 1; trial <= 8; trial++) {
      dice.begin(trial);
      for (game.start(); game.step();) look();
    }
  }
  expect([...features]).toEqual([]);
  // Only stories and timelines have a use for these.
  expect([...untouched].join()).toBe("statusElsewhere,soothed,checksFailed");
});
