// A story's metrics and inputs go by the numbers of its scenes, which shift when one is put in or taken out.
import type { Earlier } from "./baseline.js";
import { isInputs, type Input, type Inputs } from "./inputs.js";

const SCENE = /^scene\d+(?=$|\.)/;

type Scene = readonly [key: string, written: Input];
type Likeness = (scene: Scene, place: number, among: number) => string | undefined;

/** Unchanged; else of one title; else at one place among those left over, if as many are; else of one number. */
const LIKENESSES: readonly Likeness[] = [
  ([, written]) => JSON.stringify(written),
  ([, written]) => (isInputs(written) ? JSON.stringify(written["title"]) : undefined),
  (_, place, among) => `${place} of ${among}`,
  ([key]) => key,
];

/** The later key of each earlier scene that is still there. */
function keysNow(before: Inputs, after: Inputs): Map<string, string> {
  const keys = new Map<string, string>();
  for (const likeness of LIKENESSES) {
    const taken = new Set(keys.values());
    const earlier = Object.entries(before).filter(([key]) => SCENE.test(key) && !keys.has(key));
    const later = Object.entries(after).filter(([key]) => SCENE.test(key) && !taken.has(key));
    const free = later.map((scene, place) => likeness(scene, place, later.length));
    earlier.forEach((scene, place) => {
      const like = likeness(scene, place, earlier.length);
      const at = like === undefined ? -1 : free.indexOf(like);
      if (at < 0) return;
      keys.set(scene[0], later[at]![0]);
      free[at] = undefined;
    });
  }
  return keys;
}

/** The earlier result with its scenes numbered as they are now. One that is gone matches nothing. */
export function renumbered(earlier: Earlier, now: Inputs | undefined): Earlier {
  if (!earlier.inputs || !now) return earlier;
  const keys = keysNow(earlier.inputs, now);
  const renamed = <Value>(named: Readonly<Record<string, Value>>): Record<string, Value> =>
    Object.fromEntries(
      Object.entries(named).map(([name, value]) => [
        name.replace(SCENE, (key) => keys.get(key) ?? `former ${key}`),
        value,
      ]),
    );
  const inputs = renamed(earlier.inputs);
  const kept = new Set(keys.values());
  const [was, is] = [inputs, now].map((each) => Object.keys(each).filter((key) => kept.has(key)));
  // Scenes that only changed places must not read as no edit.
  const isReordered = String(was) !== String(is);
  return {
    ...earlier,
    metrics: renamed(earlier.metrics),
    inputs: isReordered ? { ...inputs, "order of scenes": was! } : inputs,
  };
}
