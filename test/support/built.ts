import { inline } from "./inline.js";

/** A module of the built analysis, which plays trials ten times as fast as the test runner's copy. */
export const built = (path: string) => import(new URL(`../../dist/analysis/${path}.js`, import.meta.url).href);

const { perform } = await built("sampling/tasks");

/** Runs each task on the test's own thread, in the built engine. */
export const builtInline = { ...inline, run: async (task) => perform(task) };
