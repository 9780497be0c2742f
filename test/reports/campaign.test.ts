import { expect, test } from "vitest";
import { cocsim, tempFolder } from "../support/cocsim.js";
import { ada, bo, story, thug } from "../support/stories.js";

/** What a command prints, on one line. */
async function said(data, command, ...options) {
  const cwd = tempFolder({ "x.json": JSON.stringify(data) });
  const { stdout, stderr } = await cocsim([command, "x.json", "--trials", 200, "--workers", 1, ...options], { cwd });
  return (stderr + stdout).replaceAll(/\s+/g, " ");
}

const timeline = (events, more = {}) => ({ kind: "sanity", investigators: [{ name: "Ada" }], events, ...more });
const coins = timeline([{ day: 1, name: "The well", loss: "0/50", repeat: 3, every: "10 days" }], { replace: true });

test("a timeline with replacements leads with the characters gone through, and when and to what the first is lost", async () => {
  expect(await said(coins, "run", "--exact")).toContain(
    'shocks The player of Ada goes through 2.50 characters on average, and loses 1.5. Someone is lost in 87.5% of campaigns, in half of those by day 1; the first falls most often to "The well (0/50)".',
  );
});

test("a story with replacements leads with the same, and says what they are lost to", async () => {
  const scenes = [{ rest: 1 }, { title: "The well", loss: 99, who: "Ada" }, { foes: [thug(13, { hp: 999 })] }];
  const report = await said(story([ada(), bo()], scenes, { replace: true }), "run");
  expect(report).toContain(
    "story Each player goes through 2.00 to 3.00 characters on average (Ada's the most), and the table loses 3.0: 2.0 to death and 1.0 to madness.",
  );
  expect(report).toContain("the first falls most often in scene 2 (The well).");
});

test("those who are sane only because a chapter has ended are shown with their SAN", async () => {
  const events = [{ day: 1, loss: 31 }, { endChapter: true }];
  const report = await said(timeline(events), "run", "--exact");
  expect(report).toContain("100% are sane and 100% playable, but 100% play on with SAN under 20");
  expect(await said(story([ada()], events), "run")).toContain(
    "60+ 40-59 20-39 1-19 1. Sanity never never never never always 2. Sanity always never never never always",
  );
});

test("a story that nobody gets through whole is compared by characters lost", async () => {
  const doomed = story([ada({ san: 5 }), bo({ san: 10 })], [{ loss: 5 }]);
  expect(await said(doomed, "compare", "--vary", "scenes[0].loss=5,10")).toContain("raises characters lost by 1.0");
});

test.each(["replace=false,true", "replace=true,false"])("so is %s", async (vary) => {
  expect(await said(coins, "compare", "--exact", "--vary", vary)).toMatch(/(raises|lowers) characters lost by 0.63/);
});

test.each([
  [{ tome: { use: "Necronomicon", language: "greek" } }, {}, 'nobody has "language (greek)" under skills'],
  [{ cast: "Death Spell" }, {}, "Death Spell is never cast"],
  [
    { tome: "Necronomicon" },
    { investigators: [{ name: "Ada", skills: { latin: 50 } }, { name: "Bo" }] },
    "skills of Bo, so it is rolled at 1",
  ],
])("%j is warned of", async (event, more, warning) =>
  expect(await said(timeline([event], more), "run")).toContain(warning),
);
