import { afterEach, expect, test, vi } from "vitest";
import { Key, keyToAll } from "../../../sim/state/key.js";
import { clearTurn, SCENE } from "../../../sim/state/slots.js";
import { Layout, Lifetime, State } from "../../../sim/state/state.js";
import { expectReplaysToAddUp, expectSamplerToAgreeWithSolver } from "../../support/agreement.js";

afterEach(() => vi.restoreAllMocks());

function laidOut() {
  const layout = new Layout();
  for (const lifetime of [Lifetime.Story, Lifetime.Turn, Lifetime.Scene, Lifetime.Round]) layout.slot("", lifetime);
  const [state, owner] = [new State(), {}];
  const region = state.claim(layout, owner);
  state.setUp(() => owner.state.fill(7));
  state.layOut();
  return { state, region, slots: owner.state };
}

test.each([
  [Lifetime.Turn, [1, 7, 1, 1]],
  [Lifetime.Round, [1, 7, 1, 7]],
  [Lifetime.Scene, [1, 7, 7, 7]],
])("the end of lifetime %i puts back all that lasts no longer", (lifetime, after) => {
  const { region, slots } = laidOut();
  slots.fill(1);
  region.reset(lifetime);
  expect([...slots]).toEqual(after);
});

test("the end of a turn clears just those slots of a scene that are declared to last one", () => {
  const slots = new Int32Array(SCENE.slots.length).fill(1);
  clearTurn(slots);
  expect([...slots]).toEqual(SCENE.slots.map(({ lifetime }) => +(lifetime !== Lifetime.Turn)));
});

test("a key brings back the very state that it was written from, negative words too", () => {
  const { state, slots } = laidOut();
  const [key, written] = [keyToAll(state), new Int32Array(8)];
  slots.set([7, -1, 0, -1]);
  const [end, hash] = [key.write(written, 0), key.hash()];
  slots.fill(3);
  expect(key.hash()).not.toBe(hash);
  key.read(written, 0, end);
  expect([[...slots], key.hash()]).toEqual([[7, -1, 0, -1], hash]);
});

const wrestle = (more) => ({
  sides: { party: [{ name: "Ada", hp: 6, tactics: { maneuver: "knock-down" } }], foes: [{ name: "Bo", hp: 6 }] },
  ...more,
});
const placesOf = (state, slot) => state.declarations().flatMap(({ name }, at) => (name === slot ? at : []));

test("a slot that is left out of the reset makes a run and its replays disagree", async () => {
  await expectReplaysToAddUp(wrestle({ title: "whole" }), 30);
  vi.spyOn(State.prototype, "reset").mockImplementation(function () {
    const kept = placesOf(this, "majorWound").map((at) => [at, this.words[at]]);
    this.words.set(this.first);
    for (const [at, word] of kept) this.words[at] = word;
  });
  await expect(expectReplaysToAddUp(wrestle({ title: "leaky" }), 30)).rejects.toThrow(/to deeply equal/);
});

test("a slot that is left out of the solver's key makes it and the sampler disagree", async () => {
  await expectSamplerToAgreeWithSolver(wrestle());
  const without = Object.getOwnPropertyDescriptor(Key.prototype, "without").value;
  vi.spyOn(Key.prototype, "without").mockImplementation(function (places) {
    return without.call(this, [...places, ...placesOf(this.state, "majorWound")]);
  });
  await expect(expectSamplerToAgreeWithSolver(wrestle())).rejects.toThrow(/to be less than or equal/);
});
