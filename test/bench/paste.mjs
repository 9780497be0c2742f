// How long a huge paste takes to be read or refused. After a build: node test/bench/paste.mjs
import { readCharacters } from "../../dist/src/import/read.js";
import { Refusal } from "../../dist/sim/refusal.js";

const SIZES = [100_000, 190_000, 490_000, 900_000, 5_000_000, 10_000_000, 20_000_000];
const MOST_SECONDS = 2;

const STATS = "Ghoul\nSTR 80 CON 65 SIZ 65 DEX 65 INT 65 POW 65 HP 13\n";
const BLOCK = `${STATS}Fighting 40% (20/8), damage 1D6+DB\nDodge 40% (20/8)\n\n`;
const PROSE = "The lamp went out, and for a long time nobody in the cellar dared to speak of its size or power.\n";
const RUSSIAN = "Лампа погасла, и долго ещё никто в подвале не решался заговорить о том, какова его сила.\n";

const ITEMS = ["skill", "weapon"].flatMap((type) =>
  Array(200).fill({ type, name: "Odd thing ".repeat(4), system: { value: 50 } }),
);
const ACTOR = { name: "A", type: "npc", system: { characteristics: { str: { value: 50 } } }, items: ITEMS };
const FLAGS = Object.fromEntries(Array.from({ length: 2_000 }, (_, at) => [`key${at}`, "<b>a knife</b>"]));
const ROLL20 = { name: "A", attribs: ["str", ...Object.keys(FLAGS)].map((name) => ({ name, current: 50 })) };

/** What is repeated, with what stands before and after it. */
const PASTES = {
  prose: ["", PROSE, ""],
  "prose, then a block": ["", PROSE, BLOCK],
  "Russian prose, then a block": ["", RUSSIAN, BLOCK],
  "repeated blocks": ["", BLOCK, ""],
  "repeated blocks on one line": ["", BLOCK.replaceAll("\n", " "), ""],
  "blocks among prose": ["", BLOCK + PROSE.repeat(1_100), ""],
  "one long word": ["", "a", ""],
  digits: ["STR ", "1234567890", ""],
  spaces: [STATS, " ", "x"],
  "blank lines": [STATS, "\n", "x"],
  "Windows line ends": [STATS, "\r\n", "x"],
  "one label": ["", "STR ", ""],
  "labels without values": ["", "STR CON SIZ ", ""],
  "other labels": [STATS, "HP 1 Armor: ", ""],
  percentages: [STATS, "Bite 50% ", ""],
  dice: [`${STATS}Bite 50%, damage `, "1d6+", ""],
  "blocks full of dice": ["", `${STATS}Bite 50%, damage 1d6${", or club 1d6".repeat(750)}\n`, ""],
  "blocks full of numbers": ["", `${STATS}${"A 1 ".repeat(2_500)}\n`, ""],
  "blocks full of labels": ["", `${STATS}${"HP 1\n".repeat(2_000)}`, ""],
  "blocks full of tables": ["", `${STATS}${"HP | MP\n1 | 2\n".repeat(700)}`, ""],
  "blocks full of bare labels": ["", `${STATS}${"Armor:\n".repeat(1_400)}`, ""],
  "blocks full of words": ["", `${STATS}${"HP | MP\nof | 2\n".repeat(250)}${"Bite; a\n".repeat(700)}`, ""],
  "blocks full of lists": ["", `${STATS}${"Weapons: axe, bow, rope, lamp\n".repeat(300)}`, ""],
  "a group with many attacks": [
    `${["STR", "CON", "SIZ"].map((label) => label + " 50".repeat(200)).join("\n")}\n`,
    "Bite 50%, 1d6 or club 1d6\n",
    "",
  ],
  brackets: [STATS, "([", ""],
  markup: [STATS, "**|<b>[[#", ""],
  "CSV rows": ["name,str,con,siz\n", "Ada,50,50,50\n", ""],
  "CSV cells full of skills": [
    "name,str,con,siz,skills,skills,weapons\n",
    `A,50,50,50${`,${"Bite 1 ".repeat(280)}`.repeat(3)}\n`,
    "",
  ],
  "Foundry actors full of items": ["", `${JSON.stringify(ACTOR).padEnd(99_999)}\n`, ""],
  commas: ["name,str,con,siz\n", ",", ""],
  "JSON nesting": ["", '{"a":', ""],
  "JSON objects": ["[", "{},", "{}]"],
  "JSON lines": ["", "{}\n", ""],
  "blocks full of rules": [
    "",
    `${STATS}${"It is immune to fire, acid and guns; regains 2 a round. ".repeat(170)}\n`,
    "",
  ],
  "a group with much prose": [
    `${["STR", "CON", "SIZ"].map((label) => label + " 50".repeat(200)).join("\n")}\n`,
    Array.from({ length: 300 }, (_, at) => `Only a knife takes half of ${at.toString(26)}x damage.\n`).join(""),
    "",
  ],
  "long armor": ["", `${STATS}Armor: ${"immune to fire, and only ".repeat(390)}\n`, ""],
  "nested tags": ["", `${STATS}${"<table><td><b>".repeat(700)}\n`, ""],
  emphasis: ["", `${STATS}${"*a _b [c](".repeat(950)}\n`, ""],
  "Chinese blocks": ["", `力量 55 体质 65 体型 60\n${"护甲：常规武器无效，每轮回复。".repeat(200)}\n`, ""],
  "Foundry's YAML": [
    "name: A\nsystem:\n  characteristics:\n    str: { value: 50 }\nitems:\n",
    "  - { a: [b, c] }\n",
    "",
  ],
  "Foundry actors full of flags": ["", `${JSON.stringify({ ...ACTOR, items: [], flags: FLAGS }).padEnd(99_999)}\n`, ""],
  "Roll20 sheets": ["", `${JSON.stringify(ROLL20).padEnd(99_999)}\n`, ""],
  "dice bots' commands": ["", `.st 力量55体质65体型60${"侦查60".repeat(40)}\n`, ""],
  "Windows-1251": ["", Buffer.from("\xcb\xe0\xec\xef\xe0 \xef\xee\xe3\xe0\xf1\xeb\xe0.\n", "latin1"), BLOCK],
};

function measure([before, repeated, after], size) {
  const room = size - Buffer.byteLength(before + after);
  const middle = Buffer.alloc(room - (room % Buffer.byteLength(repeated)), repeated);
  const bytes = Buffer.concat([Buffer.from(before), middle, Buffer.from(after)]);
  const start = process.cpuUsage();
  let outcome = "refused";
  try {
    outcome = `${readCharacters(bytes, "paste").entries.length} read`;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  // Processor time, which a busy machine disturbs less than the clock.
  const { user, system } = process.cpuUsage(start);
  return { seconds: (user + system) / 1e6, outcome };
}

console.log("seconds".padEnd(30), ...SIZES.map((size) => `${size / 1e6} MB`.padStart(7)));
let slowest = 0;
for (const [name, paste] of Object.entries(PASTES)) {
  const runs = SIZES.map((size) => measure(paste, size));
  slowest = Math.max(slowest, ...runs.map(({ seconds }) => seconds));
  console.log(name.padEnd(30), ...runs.map(({ seconds }) => seconds.toFixed(2).padStart(7)), runs.at(-1).outcome);
}
console.log(`The slowest took ${slowest.toFixed(2)} s; the target is ${MOST_SECONDS} s.`);
process.exitCode = slowest > MOST_SECONDS ? 1 : 0;
