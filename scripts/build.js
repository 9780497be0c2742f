// Builds dist/. `--clean` first removes what older sources left there; `--no-check` leaves out the type check.
import { spawnSync } from "node:child_process";
import { chmodSync, rmSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { bundleCli } from "./bundle-cli.js";
import { bundlePage } from "./bundle-page.js";
import { bundleWorker } from "./bundle-worker.js";

const root = join(import.meta.dirname, "..");
const { values } = parseArgs({ options: { clean: { type: "boolean" }, "no-check": { type: "boolean" } } });

// tsc and esbuild are written in Go, and would spend a fifth of their short lives collecting garbage.
Object.assign(process.env, { GOGC: "off", GOMEMLIMIT: "1GiB" });

if (values.clean) rmSync(join(root, "dist"), { recursive: true, force: true });
const tsc = [join(root, "node_modules/typescript/bin/tsc"), ...(values["no-check"] ? ["--noCheck"] : [])];
const { status } = spawnSync(process.execPath, tsc, { cwd: root, stdio: "inherit" });
if (status !== 0) process.exit(status ?? 1);
await Promise.all([bundleCli(root), bundleWorker(root), bundlePage(root)]);
chmodSync(join(root, "dist/src/cli.js"), 0o755);
