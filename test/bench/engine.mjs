// `npm run bench`: the engine's speed and memory beside its targets. Each target is a ratio of figures from this run.
import { cpus } from "node:os";
import { loadScenario, replay } from "cocsim";
import { CLI, medians, peakMegabytesOf, rateOf, saved, secondsOf } from "./measure.mjs";
import { checksASecond, yardstick } from "./peers.mjs";
import { campaign, example, FIVE_RULES, fixture, GHOUL_DUEL, skirmish } from "./workloads.mjs";

const TIMES = 3;
const WORKLOADS = {
  duel: [fixture("duel.json"), 10_000_000],
  skirmish: [fixture("skirmish.json"), 1_200_000],
  "ghouls, played sensibly": [example("crypt"), 600_000],
  "the same with guns": [example("crypt-with-guns"), 400_000],
  "100-shock campaign": [saved("campaign", campaign(100)), 400_000],
  chase: [example("rooftop-chase"), 1_000_000],
};

const whole = (value) => Math.round(value).toLocaleString("en-US");
const targets = [];

function target(figure, value, { least = 0, most = Infinity }) {
  const aim = most < Infinity ? `${most} or less` : least > 0 ? `${least} or more` : "";
  targets.push({ figure, measured: Number(value.toFixed(2)), target: aim, met: value >= least && value <= most });
}

function measureRates() {
  const inC = yardstick();
  if (!inC) console.log("No C compiler was found, so the share of C is skipped.");
  const rows = Object.entries(WORKLOADS).map(([name, [file, trials]]) => {
    const beside = inC && (name === "duel" || name === "skirmish");
    const { c, one, two, share, gain } = medians(TIMES, () => {
      const [c, one, two] = [beside ? inC(name, trials) : 1, rateOf(file, trials, 1), rateOf(file, trials, 2)];
      return { c, one, two, share: one / c, gain: two / one };
    });
    if (beside) target(`${name}: one worker, as a share of C`, share, { least: 0.5 });
    target(`${name}: two workers over one`, gain, { least: 1.7 });
    return { "trials a second": name, "one worker": whole(one), "two workers": whole(two), C: beside ? whole(c) : "" };
  });
  console.table(rows);
}

/** The same fight, as a share of its speed with no style and no house rules. */
function measureShare(figure, file, trials, added, aim) {
  const plain = ["--set", "style=plain"];
  const { share } = medians(TIMES, () => ({
    share: rateOf(file, trials, 1, ...plain, ...added) / rateOf(file, trials, 1, ...plain),
  }));
  target(figure, share, aim);
}

function measureStartUp() {
  const { bare, odds } = medians(31, () => ({ bare: secondsOf("-e", "0"), odds: secondsOf(CLI, "odds", 50) }));
  console.log(`Start-up: odds 50 takes ${whole(1000 * odds)} ms, and bare Node ${whole(1000 * bare)} ms.`);
  target("odds 50 over bare Node", odds / bare, { most: 3 });
}

function measureSolving() {
  const { plain, maddened } = medians(TIMES, () => ({
    plain: secondsOf(CLI, "run", fixture("duel.json"), "--exact"),
    maddened: secondsOf(CLI, "run", saved("ghoul", GHOUL_DUEL), "--exact"),
  }));
  console.log(
    `Solving a duel with a ghoul, and with each bout of madness that it brings, takes ${maddened.toFixed(1)} s.`,
  );
  target("a duel solved exactly, seconds", plain, { most: 1 });
}

function measureMemory() {
  const [few, many] = [10_000_000, 100_000_000].map((trials) => peakMegabytesOf(fixture("duel.json"), trials));
  console.log(
    `Peak memory on two workers: ${whole(few)} MB for 10 million duels, and ${whole(many)} MB for 100 million.`,
  );
  target("memory at ten times the trials", many / few, { most: 1.1 });
  target("peak memory, MB", many, { most: 250 });
}

async function attacksATrial(file) {
  const [scenario, trials] = [loadScenario(file), 100];
  let attacks = 0;
  for (let trial = 1; trial <= trials; trial++)
    attacks += (await replay(scenario, { trial })).result.events.filter(({ type }) => type === "attack").length;
  return attacks / trials;
}

/** Each size is a file, the trials to play, and the attacks or shocks in a trial. */
function measureGrowth(what, unit, sizes) {
  const { small, large } = medians(TIMES, () => {
    const [small, large] = sizes.map(([file, trials, each]) => 1e9 / (rateOf(file, trials, 1) * each));
    return { small, large };
  });
  console.log(`Time for each ${unit}: ${whole(small)} ns, and ${whole(large)} ns with ten times the ${what}.`);
  target(`time for each ${unit} at ten times the ${what}`, large / small, { most: 2 });
}

console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.versions.node}`);
measureRates();
const SENSIBLY = [["--set", "style=sensible"], { least: 0.67 }];
measureShare("ghouls: sensible over no style", example("crypt"), 600_000, ...SENSIBLY);
measureShare("temple: sensible over no style", example("temple"), 150_000, ...SENSIBLY);
measureShare("four against four: sensible over no style", fixture("skirmish.json"), 600_000, ...SENSIBLY);
measureShare("ghouls: five house rules over none", example("crypt"), 600_000, FIVE_RULES, {});
measureStartUp();
measureSolving();
measureMemory();
const [four, forty] = [1, 10].map((count) => saved(`skirmish-${count}`, skirmish(count)));
measureGrowth("combatants", "attack", [
  [four, 1_000_000, await attacksATrial(four)],
  [forty, 100_000, await attacksATrial(forty)],
]);
measureGrowth(
  "events",
  "shock",
  [100, 1000].map((shocks) => [saved(`campaign-${shocks}`, campaign(shocks)), 40_000_000 / shocks, shocks]),
);
const million = secondsOf(CLI, "run", WORKLOADS["100-shock campaign"][0], "--workers", 2);
target("a million through 100 shocks on two workers, seconds", million, { most: 10 });
const { ours, theirs } = await checksASecond();
console.log(`Checks a second: ${whole(ours)}, and ${whole(theirs)} by BCDice.`);
console.table(targets);
process.exitCode = targets.every(({ met }) => met) ? 0 : 1;
