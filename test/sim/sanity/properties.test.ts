import { StateSet } from "../../../analysis/exact/state-set.js";
import { Enumerator } from "../../../sim/dice/enumerator.js";
import { keyToAll } from "../../../sim/state/key.js";
import fc from "fast-check";
import { expect, test } from "vitest";
import { exactFigures } from "../../../analysis/sampling/figures.js";
import { runScenario } from "../../../analysis/run/run.js";
import { checkpointsOf } from "../../../analysis/run/course.js";
import { compile } from "../../../sim/compile.js";
import { Sampler } from "../../../sim/dice/sampler.js";
import { BOUTS_HAD, MANIAS, MYTHOS, PHOBIAS, SAN } from "../../../sim/state/slots.js";
import { inline } from "../../support/inline.js";
import { scenarioOf } from "../../support/scripted.js";
import { timeline } from "./support.js";

const diary = { name: "Diary", loss: "1d2+3", initial: 2, full: 9, rating: 8, language: 50 };
const shocks = [
  { loss: "1/1d4+3" },
  { loss: "0/6", mythos: true },
  { loss: "1/1d2" },
  { creature: "rat", loss: "1/5" },
  { loss: "1d2+3", learn: "1d2" },
  { tome: diary },
  { tome: diary, study: true },
  { cast: { magicPoints: 6, sanityCost: "1d2" } },
];
const others = [
  { realityCheck: true },
  { check: "listen", trigger: "both" },
  { psychoanalysis: 50 },
  { recover: "1d2" },
  { selfHelp: true, keyConnection: true },
  { care: "institution", onlyInsane: true },
  { endChapter: true },
];

function timelines(most) {
  const step = fc.tuple(
    fc.oneof(fc.constantFrom(...shocks), fc.constantFrom(...others)),
    fc.constantFrom(0, 0, 1, 3, 9, 24),
  );
  const ada = fc.record({
    pow: fc.constantFrom(7, 24, 40, 60, 95),
    mythos: fc.constantFrom(0, 0, 70),
    tactics: fc.record({ luckLimit: fc.constantFrom(0, 10) }),
    luck: fc.constant(14),
  });
  const rules = fc.constantFrom("house", "pulp", { indefiniteAt: "exact-fifth" });
  return fc
    .tuple(fc.array(step, { minLength: 2, maxLength: most, size: "max" }), ada, rules)
    .map(([steps, fields, ruleset]) => {
      let time = 44;
      const events = [[shocks[0], 0], ...steps].map(([event, wait]) => {
        time += wait;
        return { ...event, day: Math.floor(time / 24), hour: time % 24 };
      });
      return scenarioOf(timeline(events, fields, { rules: ruleset }));
    });
}

const solve = (scenario) => runScenario(scenario, { seed: 1, trials: 0, exact: true }, inline);

test("SAN stays within 0 and its maximum, and never leaves 0", () => {
  const holds = fc.property(timelines(40), (scenario) => {
    const sampler = new Sampler(1);
    const game = compile(scenario, sampler);
    const [ada] = game.scene.characters;
    const [san, mythos, phobias, manias, bouts] = [SAN, MYTHOS, PHOBIAS, MANIAS, BOUTS_HAD].map(
      (slot) => () => ada.state[slot],
    );
    for (let trial = 1; trial <= 20; trial++) {
      sampler.begin(trial);
      game.start();
      for (let goesOn = true; goesOn;) {
        const before = san();
        goesOn = game.step();
        const most = before === 0 ? 0 : 99 - mythos();
        if (san() < 0 || san() > most || phobias() + manias() > bouts()) return false;
      }
    }
    return true;
  });
  fc.assert(holds, { seed: 1, numRuns: 60 });
});

/** Plays every outcome of every event from every whole state. */
function solvePlainly(scenario) {
  const enumerator = new Enumerator();
  const game = compile(scenario, enumerator);
  const { scoresheet, trial } = game;
  const states = new StateSet(keyToAll(trial.state));
  const recorded = new Float64Array(scoresheet.size);
  let now = new Map([[states.save(), 1]]);
  for (const play of [() => game.start(), ...scenario.events.map(() => () => game.step())]) {
    const next = new Map();
    for (const [state, before] of now)
      do {
        states.load(state);
        scoresheet.forgetLast();
        play();
        const [after, chance] = [states.save(), before * enumerator.weight()];
        next.set(after, (next.get(after) ?? 0) + chance);
        for (const { last, offset } of scoresheet.readings) if (last >= 0) recorded[offset + last] += chance;
        for (const reading of game.scores.flatMap(({ course }) => course.readings))
          reading.take((place) => (recorded[place] += chance));
      } while (enumerator.advance());
    now = next;
  }
  return exactFigures(scoresheet, recorded);
}

/** The plain solver forgets nothing, so it checks what the timeline's own solver wipes. */
async function expectSameAsGeneral(plain) {
  const scenario = { ...plain, checkpoints: checkpointsOf(plain) };
  const slow = solvePlainly(scenario);
  const fast = await solve(scenario);
  for (const [name, { value }] of Object.entries(slow.metrics))
    expect(fast.metrics[name].value, name).toBeCloseTo(value, 9);
  for (const [name, shares] of Object.entries(slow.distributions))
    expect(fast.distributions[name], name).toEqual(shares.map((share) => expect.closeTo(share, 9)));
}

test("the two solvers agree", async () => {
  await fc.assert(fc.asyncProperty(timelines(3), expectSameAsGeneral), { seed: 1, numRuns: 15 });
}, 60_000);

test.each([
  ["hours that reach a later event", [{ loss: "0/5" }, { loss: "0/1", hour: 3 }, { loss: "0/1", hour: 7 }]],
  ["the day's loss, past a cure", [{ loss: "0/12" }, { care: "private" }, { loss: "0/1" }]],
  ["a creature that comes back", [{ creature: "rat", loss: "1/3", repeat: 3, every: "1 day" }]],
  ["a tome that will be studied", [{ tome: diary }, { tome: diary, study: true, day: 2 }]],
  ["magic points", [{ cast: { magicPoints: 11, sanityCost: "1d2" }, repeat: 3, every: "5 hours" }]],
  ["phobias that will be met", [{ loss: "0/12" }, { check: "listen", trigger: "both" }]],
])("the solver remembers %s", (_, events) => expectSameAsGeneral(scenarioOf(timeline(events))));

test("the two solvers agree where the lost are replaced", () => {
  const investigators = [
    { name: "Ada", san: 9, replace: true },
    { name: "Bo", san: 3 },
  ];
  const events = [{ loss: "0/5", mythos: true, repeat: 3, who: "Ada" }, { loss: "0/3" }];
  return expectSameAsGeneral(scenarioOf(timeline(events, {}, { investigators })));
});

async function expectAgreement(scenario) {
  const exact = await solve(scenario);
  const trials = 4_000;
  const { metrics } = await runScenario(scenario, { seed: 1, trials }, inline);
  for (const [name, { value, low, high }] of Object.entries(metrics)) {
    // What was never seen has a mean with no interval, and may still be as common as a few in all the trials.
    const fiveErrors = Math.max((5 * (high - low)) / 3.92, 25 / trials);
    expect(Math.abs(value - exact.metrics[name].value), name).toBeLessThanOrEqual(fiveErrors);
  }
}

test("the sampler agrees with the solver", async () => {
  await fc.assert(fc.asyncProperty(timelines(8), expectAgreement), { seed: 1, numRuns: 10 });
}, 60_000);

test("they agree where one investigator treats another, beside a third", async () => {
  const investigators = [
    { name: "Ada", pow: 60, int: 90 },
    { name: "Cy" },
    { name: "Bo", san: 6, skills: { psychoanalysis: 80 } },
  ];
  const events = [{ loss: "0/6" }, { psychoanalysis: "Bo", who: "Ada" }, { realityCheck: true, repeat: 2 }];
  await expectAgreement(scenarioOf(timeline(events, {}, { investigators })));
});

test.each([
  ["rolled afresh", timeline([{ loss: "0/1" }], { pow: "3d6*5" })],
  ["too large", timeline([{ loss: "1/1d20", mythos: true, repeat: 5000, every: "1 hour" }])],
  ["joined by Psychoanalysis", timeline([{ loss: "1/1d10", repeat: 5 }, { psychoanalysis: "Ada 1" }], { count: 4 })],
])("the solver refuses at once what is %s", (reason, data) => expect(solve(scenarioOf(data))).rejects.toThrow(reason));
