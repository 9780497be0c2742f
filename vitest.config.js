import { globSync } from "tinyglobby";
import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";

const root = import.meta.dirname;

/**
 * Tests name the sources, and get what the build made of them, loaded by Node itself. Vitest's own loader turns every
 * import into a getter, under which the engine plays several times as slowly.
 */
const built = {
  name: "built",
  enforce: "pre",
  async resolveId(name, importer, options) {
    const source = name.startsWith(".") && (await this.resolve(name, importer, options));
    const path = source && /^((?:sim|analysis|reports|src)[/\\].*)\.tsx?$/.exec(relative(root, source.id))?.[1];
    return path ? this.resolve(join(root, "dist", `${path}.js`)) : undefined;
  },
};

const files = globSync("test/**/*.test.ts", { cwd: root });
/** A module can be mocked only under Vitest's loader. */
const mocking = files.filter((file) => readFileSync(join(root, file), "utf8").includes("vi.mock("));

// These only catch a hang: no test is timed, and a busy machine must not fail one.
const timeouts = { testTimeout: 120_000, hookTimeout: 120_000 };

/** Every core is busy already, so the collector's threads gain nothing, and only code that stays hot repays compiling. */
const THRIFTY = [
  "--single-threaded-gc",
  "--min-semi-space-size=32",
  "--max-semi-space-size=32",
  "--interrupt-budget=400000",
  "--max-inlined-bytecode-size-cumulative=400",
  "--no-turbo-loop-peeling",
  "--no-flush-bytecode",
];

/** Vitest goes by a file's size until it has timed it. These are small and long, and begun late would leave a core idle. */
const LONGEST = ["web/page", "web/firefox", "docs", "reference/cases", "action"];

class LongestFirst extends BaseSequencer {
  async sort(specs) {
    const first = LONGEST.flatMap((name) => specs.filter(({ moduleId }) => moduleId.endsWith(`/test/${name}.test.ts`)));
    return [...new Set([...first, ...(await super.sort(specs))])];
  }
}

export default defineConfig({
  test: {
    globalSetup: ["test/support/build.ts"],
    forceRerunTriggers: ["**/{sim,analysis,reports,src}/**/*.{ts,tsx,css}"],
    // The default leaves a core idle, which on a small CI machine is half of it.
    maxWorkers: "100%",
    sequence: { sequencer: LongestFirst },
    projects: [
      {
        plugins: [built],
        test: {
          ...timeouts,
          name: "built",
          include: ["test/**/*.test.ts"],
          exclude: mocking,
          server: { deps: { external: [/\/dist\//] } },
          // Files share a process, and so load Vega and warm up the engine once.
          isolate: false,
          execArgv: THRIFTY,
        },
      },
      { test: { ...timeouts, name: "mocking", include: mocking } },
    ],
  },
});
