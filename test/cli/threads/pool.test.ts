import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test, vi } from "vitest";
import { Refusal } from "../../../sim/refusal.js";
import { Failure } from "../../../src/api/failure.js";
import { withPool } from "../../../src/cli/threads/pool.js";
import { tempFolder } from "../../support/cocsim.js";

vi.mock("../../../analysis/sampling/tasks.js", () => ({ perform: (task) => ({ id: task.id, threadId: 0 }) }));

const LARGE = 600_000;

/** A worker that does as each task says, and otherwise names itself. */
function script(source = OBEDIENT) {
  return pathToFileURL(join(tempFolder({ "worker.mjs": source }), "worker.mjs"));
}

const OBEDIENT = `
  import { parentPort, threadId } from "node:worker_threads";
  parentPort.on("message", ({ id, does }) => {
    if (does === "exit") process.exit(0);
    if (does === "throw") throw new Error("the engine broke");
    while (does === "spin");
    parentPort.postMessage(does === "refuse" ? { refusal: "too many states" } : { output: { id, threadId } });
  });`;

const many = (executor, count, effort) =>
  Promise.all(Array.from({ length: count }, (_, id) => executor.run({ id }, effort)));
const threadsOf = (outputs) => new Set(outputs.map(({ threadId }) => threadId));

test("a small job stays on the main thread", async () => {
  const outputs = await withPool({ workers: 2, script: script() }, (executor) => many(executor, 4, 1000));
  expect(threadsOf(outputs)).toEqual(new Set([0]));
});

test.each([1, 2, 3])("a large job uses %i worker threads and never the main one", async (workers) => {
  const outputs = await withPool({ workers, script: script() }, (executor) => {
    executor.expect(50 * 100_000);
    return many(executor, 50, 100_000);
  });
  expect(outputs.map(({ id }) => id)).toEqual([...Array(50).keys()]);
  expect(threadsOf(outputs).size).toBe(workers);
  expect(threadsOf(outputs)).not.toContain(0);
});

test("small jobs move to threads once they add up", async () => {
  const outputs = await withPool({ workers: 2, script: script() }, (executor) => many(executor, 400, 10_000));
  expect(outputs[0].threadId).toBe(0);
  expect(threadsOf(outputs.slice(50))).not.toContain(0);
});

test("no task waits behind a long one while another thread is free", async () => {
  const outputs = await withPool({ workers: 2, script: script() }, (executor) => {
    executor.run({ does: "spin" }, 1e9).catch(() => {});
    return many(executor, 20, LARGE);
  });
  expect(outputs).toHaveLength(20);
});

test("a refusal in a worker arrives as a refusal, and the pool goes on", async () => {
  await withPool({ workers: 1, script: script() }, async (executor) => {
    await expect(executor.run({ does: "refuse" }, LARGE)).rejects.toStrictEqual(new Refusal("too many states"));
    await expect(executor.run({ id: 7 }, LARGE)).resolves.toMatchObject({ id: 7 });
  });
});

test.each([
  ["exit", "exit code 0"],
  ["throw", "the engine broke"],
])("a worker's %s fails every task that is running, waiting or yet to come", async (does, why) => {
  await withPool({ workers: 2, script: script() }, async (executor) => {
    const tasks = [{ does: "spin" }, { does }, {}, {}, {}, {}];
    const ends = await Promise.allSettled(tasks.map((task) => executor.run(task, LARGE)));
    for (const { reason } of ends) {
      expect(reason).toBeInstanceOf(Failure);
      expect(reason.message).toContain(`A worker thread died (${why})`);
    }
    await expect(executor.run({}, 1)).rejects.toThrow(why);
  });
});

test("a worker that cannot start fails the run", async () => {
  const run = withPool({ script: script("import './missing.mjs';") }, (executor) => many(executor, 3, LARGE));
  await expect(run).rejects.toThrow(/worker thread died.*missing\.mjs/);
});

test("an abort stops a task in the middle, with the signal's reason", async () => {
  const controller = new AbortController();
  const run = withPool({ workers: 1, script: script(), signal: controller.signal }, async (executor) => {
    await executor.run({}, LARGE);
    setImmediate(() => controller.abort(new Error("enough")));
    return executor.run({ does: "spin" }, LARGE);
  });
  await expect(run).rejects.toThrow("enough");
});

test("progress is the effort done, out of all that was expected", async () => {
  const onProgress = vi.fn();
  await withPool({ workers: 1, script: script(), onProgress }, (executor) => {
    executor.expect(3 * LARGE);
    return many(executor, 2, LARGE);
  });
  expect(onProgress.mock.calls).toEqual([
    [LARGE, 3 * LARGE],
    [2 * LARGE, 3 * LARGE],
  ]);
});

test("a task that is costly to learn goes to the first threads alone, which also play trials", async () => {
  const [trials, charts] = await withPool({ workers: 3, script: script() }, (pool) =>
    Promise.all([many(pool, 9, LARGE), Promise.all([1, 2, 3, 4, 5, 6].map((id) => pool.runAmong(2, { id }, LARGE)))]),
  );
  expect([threadsOf(trials).size, threadsOf(charts).size, threadsOf([...trials, ...charts]).size]).toEqual([3, 2, 3]);
});
