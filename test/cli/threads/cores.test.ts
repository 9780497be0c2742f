import { expect, test } from "vitest";
import { usableCores } from "../../../src/cli/threads/cores.js";
import { tempFolder } from "../../support/cocsim.js";

const older = (quota) => ({ "cpu/cpu.cfs_quota_us": `${quota}\n`, "cpu/cpu.cfs_period_us": "100000\n" });

test.each([
  [{ "cpu.max": "200000 100000\n" }, 2],
  [{ "cpu.max": "25000 100000\n" }, 1],
  [{ "cpu.max": "max 100000\n" }, 64],
  [{ "cpu.max": "9900000 100000\n" }, 64],
  [older(250000), 3],
  [older(-1), 64],
  [{}, 64],
])("of 64 cores, a container with %j may use %d", (files, cores) => {
  expect(usableCores(tempFolder(files), 64)).toBe(cores);
});
