import { checkCrowd, checkFigures } from "../crowd.js";
import { weaponsNamed } from "../entry/nearest-weapon.js";
import { note } from "../notes.js";
import { blankTranscript, type Reading, type Transcript } from "../transcript.js";
import { countProfile, labelOf } from "../words/columns.js";
import { pattern } from "../words/pattern.js";
import { plainSigns } from "../words/signs.js";
import { DAMAGE } from "../words/terms.js";
import { at, drop, listAt, take, textAt } from "./json.js";
import { readOtherFields } from "./other-fields.js";
import { columnsOf, readCell } from "./row.js";

const MOST_LINES = 400;
const LONGEST_COMMANDS = 200_000;
/** `CC<=48 【回避】`, `CCB<={STR}*5`, `1d100<=60 目星`. */
const CHECK = /^s?(?:ccb?|1d100)(?:\(?-?\d\)?)?<=(?:(\d+)|\S+)\s*(.*)/i;
/** `1D4+{DB} 【ナイフ】`. */
const DAMAGE_ROLL = /^(\d*d\d[\w+{}/-]*)\s+(.+)/i;
const NAMES_DAMAGE = pattern(` ?の?${DAMAGE}$`);
/** A bot adds a signed value to what it has. Only these are ever written with a sign of their own. */
const SIGNED = ["db", "build"];
const ST = /^[.。/!]st(?![a-z])/i;

function readPair(heading: string, value: string, transcript: Transcript): void {
  const [column] = columnsOf([heading]);
  if (column!.label ?? column!.skill) readCell(column!, value, transcript);
  else transcript.skills.push({ name: heading, value });
}

export function isCocofolia(json: unknown): boolean {
  return ["commands", "params"].some((key) => at(json, "data", key) !== undefined);
}

/** A piece as Cocofolia's clipboard has it. Its skills are only in the commands of its chat palette. */
export function readCocofolia(json: unknown): Transcript {
  const data = at(json, "data");
  const transcript = blankTranscript(take(data, "name"));
  const lines = take(data, "commands").split("\n", MOST_LINES + 1);
  if (lines.length > MOST_LINES) transcript.notes.push(note("tooLong"));
  const values = [...listAt(data, "status"), ...listAt(data, "params")].map((one) => ({
    [textAt(one, "label")]: Number(textAt(one, "max"))
      ? { current: at(one, "value"), max: at(one, "max") }
      : at(one, "value"),
  }));
  drop(
    data,
    "status",
    "params",
    "initiative",
    "faces",
    "x",
    "y",
    "angle",
    "width",
    "height",
    "active",
    "secret",
    "invisible",
    "hideStatus",
    "color",
    "owner",
  );
  readOtherFields([values, data], transcript);
  const rolls: { line: string; name: string; damage: string }[] = [];
  for (const line of lines.map((written) => written.slice(0, 200).trim())) {
    const [check, value, tested = ""] = CHECK.exec(line) ?? [];
    const [, damage = "", name = ""] = DAMAGE_ROLL.exec(line)?.map((part) => plainSigns(part).trim()) ?? [];
    const heading = plainSigns(tested).trim();
    // A check with no number refers to a value that is read already, and `STR×5` is the 6th edition's.
    if (check && value && !heading.includes("×")) readPair(heading, value, transcript);
    else if (name) rolls.push({ line, name: name.replace(NAMES_DAMAGE, ""), damage });
    else if (!check || value) transcript.unused.push(line);
  }
  // A check and a roll of one name are an attack's chance and its damage.
  for (const { line, name, damage } of rolls) {
    const chance = transcript.skills.find((skill) => skill.name === name)?.value;
    if (chance) transcript.attacks.push({ name, damage, chance, skill: name });
    else if (weaponsNamed(name).length > 0) transcript.attacks.push({ name, damage });
    else transcript.unused.push(line);
  }
  return transcript;
}

/** A bot's hit points are those that are left. In Chinese commands 体力 is hit points; in Japanese it is CON. */
function meaningOf(heading: string): string {
  if (/^(?:hp|体力|生命值?)$/i.test(heading)) return "current HP";
  return heading.replace(/^(?:hp|体力|生命值?)(?:max|上限)$/i, "max HP").replace(/^san值$/i, "SAN");
}

/** `闪避48`, a weapon's dice as in `&匕首=1d4+db`, or a change as in `hp-3`. */
function readSetting(heading: string, value: string, transcript: Transcript): void {
  const name = heading.replace(/^&/, "");
  if (/^[+-]/.test(value) && !SIGNED.includes(labelOf(name) ?? ""))
    transcript.notes.push(note("notUnderstood", { text: name + value }));
  else if (/d/i.test(value) && !labelOf(name)) transcript.attacks.push({ name, damage: value });
  else readPair(meaningOf(name), value, transcript);
}

/** The `.st` commands that set a character up in a dice bot: `.st 名字-力量55str55体质65`. Undefined for any other text. */
export function readSt(text: string): Reading | undefined {
  if (text.length > LONGEST_COMMANDS) return undefined;
  const lines = text
    .trim()
    .split("\n")
    .map((line) => line.trim());
  if (!lines.some((line) => ST.test(line))) return undefined;
  checkFigures(text.match(/\d+/g)?.length ?? 0);
  const reading: Reading = { transcripts: [], prose: [], notes: [] };
  let called = "";
  for (const line of lines) {
    if (/^[.。/!]nn /i.test(line)) called = line.slice(4).trim();
    else if (!ST.test(line)) reading.prose.push(line);
    if (!ST.test(line)) continue;
    const [, name = "", list = ""] = /^\s*(?:([^\d-]{1,40})-+(?=\D))?(.*)/.exec(line.replace(ST, ""))!;
    // Text and values in turn.
    const parts = list.normalize("NFKC").split(/([+-]?\d+(?:d\d+(?:[+-](?:db|\d+(?:d\d+)?)){0,4})?)/i);
    const headings = parts
      .filter((_, place) => place % 2 === 0)
      .map((heading) => heading.replace(/^[\s|,;]+|[\s:=]+$/g, ""));
    // A command with no characteristics adds to the character before.
    if (countProfile(headings) >= 3 || reading.transcripts.length === 0)
      checkCrowd(reading.transcripts.push(blankTranscript(name.trim())));
    const transcript = reading.transcripts.at(-1)!;
    transcript.prose.push(headings.pop()!);
    headings.forEach((heading, place) => readSetting(heading, parts[2 * place + 1]!, transcript));
  }
  if (reading.transcripts.length === 1) reading.transcripts[0]!.name ||= called;
  return reading;
}
