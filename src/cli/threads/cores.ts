import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";

/** Where each version of Linux's control groups gives a container's share of processor time, and then its period. */
const QUOTA_FILES = [["cpu.max"], ["cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"]];

function quotaIn(files: readonly string[]): number {
  try {
    const [quota, period] = files.flatMap((file) => readFileSync(file, "utf8").trim().split(" ")).map(Number);
    const cores = Math.ceil(quota! / period!);
    return cores > 0 ? cores : Infinity;
  } catch {
    return Infinity;
  }
}

/** Node 20 counts the host's cores, whatever a container is allowed. */
export function usableCores(groups = "/sys/fs/cgroup", cores = availableParallelism()): number {
  return Math.min(cores, ...QUOTA_FILES.map((names) => quotaIn(names.map((name) => join(groups, name)))));
}
