import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { duel, textOf } from "./cli/batch/support.js";
import { ROOT, tempFolder } from "./support/cocsim.js";

const ACTION = parse(textOf(ROOT, "action.yml"));

/** A clone of depth 1, as actions/checkout makes, of a commit that gives Bo armor and adds a folder. */
function pullRequest() {
  const origin = tempFolder({ "my camp/a.json": duel(["win.party > 1%"]), "my camp/b.json": duel() });
  const identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"];
  const git = (...args) => execFileSync("git", [...identity, ...args], { cwd: origin, encoding: "utf8" }).trim();
  const commit = () => (git("add", "."), git("commit", "-qm", "Edit"), git("rev-parse", "HEAD"));
  git("init", "-q");
  const base = commit();
  writeFileSync(join(origin, "my camp/a.json"), JSON.stringify(duel(["win.party > 1%"], { armor: 3 })));
  writeFileSync(join(origin, "new.json"), JSON.stringify(duel()));
  commit();
  const workspace = tempFolder();
  git("clone", "-q", "--depth=1", pathToFileURL(origin).href, workspace);
  return { workspace, base };
}

/** Runs the action's own steps as a runner would, up to the first that fails. */
function runAction(cwd, given) {
  const temp = tempFolder({ output: "", summary: "" });
  const files = { GITHUB_OUTPUT: join(temp, "output"), GITHUB_STEP_SUMMARY: join(temp, "summary") };
  const filled = (text) =>
    text.replace(/\$\{\{ inputs\.(\S+) }}/g, (_, name) => given[name] ?? ACTION.inputs[name].default);
  let ended;
  for (const { run, env = {} } of ACTION.runs.steps.filter((step) => step.run)) {
    const own = Object.fromEntries(Object.entries(env).map(([name, value]) => [name, filled(value)]));
    const all = { ...process.env, ...files, ...own, RUNNER_TEMP: temp, GITHUB_ACTION_PATH: ROOT };
    ended = spawnSync("bash", ["--noprofile", "--norc", "-eo", "pipefail", "-c", run], {
      cwd,
      env: all,
      encoding: "utf8",
    });
    if (ended.status !== 0) break;
  }
  const outputs = Object.fromEntries([...textOf(temp, "output").matchAll(/^(\w+)=(.*)$/gm)].map(([, ...pair]) => pair));
  return { status: ended.status, stderr: ended.stderr, summary: textOf(temp, "summary"), ...outputs };
}

test("the action gates a folder against the base branch, with a summary and a report to upload", () => {
  const { workspace, base } = pullRequest();
  const options = "--trials 3000 --set 'Bo.skills.first aid=50'";
  const ended = runAction(workspace, { path: "my camp", baseline: base, "fail-on-change": "2%", options });
  expect(ended).toMatchObject({ status: 1, outcome: "fail", stderr: expect.stringContaining("Reused 1 result of 2") });
  expect(ended.summary).toContain("| Ada.armor | not given | 3 | a.json |");
  expect(ended.summary).toContain("3,000");
  expect(existsSync(join(ended.report, "index.html"))).toBe(true);
  expect(readdirSync(workspace).sort()).toEqual([".git", "my camp", "new.json"]);
});

test("new scenarios need no baseline, but a limit on change is never passed for want of one that was due", () => {
  const { workspace, base } = pullRequest();
  const gate = (path, baseline) => runAction(workspace, { path, baseline, "fail-on-change": "2%" });
  expect(gate("new.json", base)).toMatchObject({ status: 0, summary: expect.stringContaining("nothing was compared") });
  expect(gate("new.json", "1".repeat(40))).toMatchObject({ status: 4, outcome: "error" });
  expect(gate("nowhere/*.json", "")).toEqual({
    status: 2,
    outcome: "refused",
    stderr: expect.stringContaining("matches no"),
    summary: expect.stringContaining("No report was written"),
  });
});

const hasActionlint = spawnSync("actionlint", ["-version"]).status === 0;

test.runIf(hasActionlint || process.env.CI)(
  "actionlint passes the workflows, the manual's and the action's steps",
  () => {
    const manual = [...textOf(ROOT, "docs/ci.md").matchAll(/^```yaml\n(name: [^`]+)/gm)].map(([, yaml]) => yaml);
    expect(manual).toHaveLength(2);
    const own = readdirSync(join(ROOT, ".github/workflows")).map((name) => textOf(ROOT, ".github/workflows", name));
    // It reads no steps but a workflow's, and checks inputs only against an action in the same repository.
    const inputs = Object.fromEntries(Object.keys(ACTION.inputs).map((name) => [name, { type: "string" }]));
    const job = { "runs-on": "ubuntu-latest", steps: ACTION.runs.steps };
    const workflows = [...own, ...manual, stringify({ on: { workflow_call: { inputs } }, jobs: { job } })];
    const local = workflows.map((yaml, at) => [`.github/workflows/${at}.yml`, yaml.replace(/OWNER\/cocsim@\S+/, "./")]);
    const action = readFileSync(join(ROOT, "action.yml"));
    const cwd = tempFolder({ ".git/HEAD": "", "action.yml": action, ...Object.fromEntries(local) });
    expect(spawnSync("actionlint", { cwd, encoding: "utf8" })).toMatchObject({ status: 0, stdout: "" });
  },
);
