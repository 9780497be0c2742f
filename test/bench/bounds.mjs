// Peak memory, and how soon Ctrl-C is obeyed, on the largest inputs that the limits allow. After a build:
// node test/bench/bounds.mjs [SECONDS before Ctrl-C] [part of a command]
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const CLI = join(import.meta.dirname, "../../dist/src/cli.js");
const [seconds = 5, only = ""] = process.argv.slice(2);
const MOST_MS = 1_000;
const MOST_MB = 500;

const horde = (name) => [{ name, count: 100, attacks: 100, armor: 100 }];
const daily = { day: 1, repeat: 5_000, every: "1 day" };
const crowd = [{ name: "I", count: 200 }];
const FILES = {
  "siege.json": { maxRounds: 1_000, sides: { party: horde("A"), foes: horde("B") } },
  "years.json": {
    kind: "sanity",
    investigators: crowd,
    events: [
      { ...daily, loss: "0/1" },
      { ...daily, recover: "1d6" },
    ],
  },
  "saga.json": {
    kind: "story",
    party: [{ name: "I", count: 100 }],
    scenes: Array.from({ length: 100 }, () => ({ loss: "0/1", repeat: 100 })),
  },
  "giants.json": {
    sides: { party: [{ name: "A", count: 100, hp: 10_000 }], foes: [{ name: "B", count: 100, hp: 10_000 }] },
  },
  "sixty.json": { sides: { party: [{ use: "investigator", count: 40 }], foes: [{ use: "ghoul", count: 20 }] } },
  "duel.json": { sides: { party: [{ name: "A" }], foes: [{ name: "B" }] } },
};
const COMMANDS = [
  "replay siege.json",
  "replay years.json --format json",
  "replay saga.json --out out",
  "run siege.json",
  "run years.json --trials 10",
  "run years.json --out out",
  "run saga.json --trials 10 --out out",
  "run giants.json --trials 10 --out out",
  "run sixty.json --sensitivity",
  "run years.json --trials 10 --shard 1/2 --out out",
  "compare sixty.json --vary party.hp=1..100",
  "compare sixty.json --vary party.hp=1..30",
  "compare years.json --vary I.pow=1..3 --trials 10",
  "run years.json --sensitivity --trials 10",
  "compare years.json --vary I.pow=1..100 --trials 10",
  "compare giants.json --vary A.dex=1..100 --trials 10",
  "sweep sixty.json --vary party.hp=1..100 --vary foes.hp=1..100",
  "sweep duel.json --vary A.hp=1..100 --vary B.hp=1..100 --trials 10 --out out",
  "balance years.json --vary I.pow=1..100 --target san.I_1>=50",
  "advise sixty.json --for Investigator_1",
  "why sixty.json",
  "threats sixty.json",
  "plan sixty.json",
  "replay sixty.json --odds",
  "batch . --trials 10 --out out",
];

const folder = mkdtempSync(join(tmpdir(), "cocsim-"));
const TELL_PEAK = `data:text/javascript,process.on("exit",()=>process.getBuiltinModule("fs").writeSync(3,String(process.resourceUsage().maxRSS)))`;

async function measure(command) {
  const args = ["--import", TELL_PEAK, CLI, ...command.split(" ").map((word) => word.replace("_", " "))];
  const child = spawn(process.execPath, args, { cwd: folder, stdio: ["ignore", "ignore", "ignore", "pipe"] });
  let [sent, kilobytes] = [undefined, NaN];
  child.stdio[3].on("data", (text) => (kilobytes = Number(text)));
  const timer = setTimeout(() => (sent = child.kill("SIGINT") && performance.now()), 1_000 * seconds);
  const [status] = await once(child, "close");
  clearTimeout(timer);
  const [mb, ms] = [Math.round(kilobytes / 1_024), sent && Math.round(performance.now() - sent)];
  console.log(`${command}: status ${status}, ${mb} MB${sent ? `, ${ms} ms after Ctrl-C` : ""}`);
  if (!(mb <= MOST_MB) || ms > MOST_MS || ![0, 2, 130].includes(status)) process.exitCode = 1;
}

try {
  for (const [name, scenario] of Object.entries(FILES)) writeFileSync(join(folder, name), JSON.stringify(scenario));
  for (const command of COMMANDS.filter((one) => one.includes(only))) await measure(command);
} finally {
  rmSync(folder, { recursive: true });
}
