// V8 looks an imported name up each time that it is used, but folds a name of an enclosing function into the code. So
// the worker is bundled in place, inside one function: it plays about an eighth faster, and starts sooner.
import { build } from "esbuild";

export async function bundleWorker(root) {
  await build({
    absWorkingDir: root,
    entryPoints: ["./dist/src/cli/threads/worker.js"],
    outfile: "dist/src/cli/threads/worker.js",
    allowOverwrite: true,
    bundle: true,
    // Charts are drawn by the compiled module, which is loaded only when the first comes.
    external: ["../../../reports/format/svg.js"],
    format: "iife",
    platform: "node",
    banner: { js: 'import { createRequire } from "node:module";\nconst require = createRequire(import.meta.url);' },
  });
}
