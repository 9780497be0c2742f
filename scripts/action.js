// The gating step of action.yml. The baseline is played afresh from its commit, by this very build, so nothing need be
// stored between runs and a fork's pull request needs no token.
import { spawnSync } from "node:child_process";
import { appendFileSync, cpSync, existsSync, mkdtempSync, readFileSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve } from "node:path";

const { env } = process;
const CLI = join(import.meta.dirname, "../dist/src/cli.js");
const OUTCOMES = ["pass", "fail", "refused", "undecided", "error"];
const BAD_INPUT = 2;
const FAILED = 4;

const work = mkdtempSync(join(env.RUNNER_TEMP, "cocsim-"));
const [checkout, before, report] = ["base", "before", "report"].map((name) => join(work, name));
const path = isAbsolute(env.COCSIM_PATH) ? relative(".", env.COCSIM_PATH) || "." : env.COCSIM_PATH || ".";

/** A value runs up to the next flag, and so needs no quotes. */
const options = env.COCSIM_OPTIONS.trim()
  .split(/\s+(?=--)/)
  .filter(Boolean)
  .map((option) => option.replace(/^(--[\w-]+)[\s=]+(["']?)(.*)\2$/s, "$1=$3"));

/** The scenarios may be in a repository that was checked out below the workspace. */
const nearestFolder = (from) => (existsSync(`${from}/.`) ? from : nearestFolder(dirname(from)));
const home = nearestFolder(resolve(path));

function git(...args) {
  const { status, stdout, stderr, error } = spawnSync("git", args, { cwd: home, encoding: "utf8" });
  if (status !== 0) throw new Error(error?.message ?? stderr.trim());
  return stdout.trim();
}

function batch(scenarios, more, spawning) {
  const args = [CLI, "batch", ...options, ...more, "--", scenarios];
  return spawnSync(process.execPath, args, spawning).status ?? FAILED;
}

/** The commit, which a checkout of depth 1 lacks. A whole clone is not made shallow. */
function fetched(ref) {
  try {
    return git("rev-parse", "--verify", "--end-of-options", `${ref}^{commit}`);
  } catch {
    const depth = git("rev-parse", "--is-shallow-repository") === "true" ? ["--depth=1"] : [];
    git("fetch", "--no-tags", ...depth, "--end-of-options", "origin", ref);
    return git("rev-parse", "FETCH_HEAD");
  }
}

/** Plays the scenarios as they were. False where there were none that ran; throws where that cannot be told. */
function playBaseline(ref) {
  git("worktree", "add", "--detach", checkout, fetched(ref));
  try {
    const scenarios = join(git("rev-parse", "--show-prefix"), relative(home, resolve(path)));
    const status = batch(scenarios, ["--out", before], { cwd: checkout, stdio: "ignore" });
    if (status >= FAILED) throw new Error(`cocsim batch ended with status ${status}`);
    const results = join(before, "results.json");
    return existsSync(results) && JSON.parse(readFileSync(results, "utf8")).scenarios.some(({ problem }) => !problem);
  } finally {
    git("worktree", "remove", "--force", checkout);
  }
}

/** The options that compare with the baseline; or else why there is none, and whether that leaves a gate unchecked. */
function comparison(ref, limit) {
  // The first push of a branch comes after a commit of zeros.
  if (/^(none|0*)$/.test(ref)) return { note: limit && "There is no baseline, so fail-on-change was not applied." };
  try {
    if (!playBaseline(ref)) return { note: "The baseline has no scenario there that runs, so nothing was compared." };
  } catch (error) {
    console.error(error.message);
    return { note: "The baseline could not be played, so nothing was compared: see the log.", unchecked: limit !== "" };
  }
  // A scenario that has not changed is not played twice.
  cpSync(join(before, ".cocsim"), join(report, ".cocsim"), { recursive: true });
  return { flags: ["--baseline", before, ...(limit ? [`--fail-on-change=${limit}`] : [])] };
}

const { flags = [], note, unchecked } = comparison(env.COCSIM_BASELINE.trim(), env.COCSIM_FAIL_ON_CHANGE.trim());
if (note) console.log(`::warning::${note}`);
const gated = batch(path, ["--out", report, ...flags], { stdio: "inherit" });
const status = unchecked ? FAILED : Math.min(gated, FAILED);

const summary = join(report, "summary.md");
const written = existsSync(summary);
const lead = unchecked ? `**This step failed, since fail-on-change could not be checked.** ${note}` : note;
const body = written
  ? readFileSync(summary, "utf8")
  : `# cocsim batch: ${status === BAD_INPUT ? "bad input" : "crashed"}\n\nNo report was written: see the log.\n`;
appendFileSync(env.GITHUB_STEP_SUMMARY, lead ? `> ${lead}\n\n${body}` : body);
appendFileSync(env.GITHUB_OUTPUT, `outcome=${OUTCOMES[status]}\n${written ? `report=${report}\n` : ""}`);
process.exitCode = status;
