import { plainText } from "../blocks/blocks.js";
import { readLines } from "../blocks/lines.js";
import { isMissing } from "../entry/values.js";
import { note } from "../notes.js";
import { blankTranscript, isProfile, type State, type Transcript } from "../transcript.js";
import { countProfile, labelOf, spaced, weaponPartOf } from "../words/columns.js";
import { pattern, words } from "../words/pattern.js";
import { AVERAGE, CURRENT, MAXIMUM, TOTAL } from "../words/terms.js";
import { drop, isRecord, take, textAt } from "./json.js";
import { addWeapon, columnsOf, readCell, type Column, type WeaponCells } from "./row.js";

// Whatever a format's own reader leaves is read here by the names of its keys, or else kept as prose.

const MOST_FIELDS = 600;
const MOST_TEXT = 10_000;
const MOST_KEYS = 100;

/** Keys of pictures, ids and a program's own bookkeeping. */
const OF_NO_PLAY = /^(?:_.*|id|img|.*(?:url|avatar|portrait|token)|label|short|folder|sort|ownership|permission)$/i;
/** A key under `dodge` or `hp` that holds the value itself. */
const IS_VALUE = pattern(
  `^(?:${AVERAGE}|${TOTAL}|${MAXIMUM}|${CURRENT}|${words("value, base, rating, points, regular, chance, success chance")})$`,
);
const STATES = Object.entries({
  majorWound: /^(?:major|critical) ?wounds?$/i,
  prone: /^prone$/i,
  unconscious: /^unconscious$/i,
  dying: /^dying$/i,
  dead: /^dead$/i,
  temporary: /^temp\w* ?insan/i,
  indefinite: /^indef\w* ?insan/i,
}) as [State, RegExp][];

export function stateOf(key: string): State | undefined {
  return STATES.find(([, name]) => name.test(key))?.[0];
}

/** A record of no known format that has characteristics, as public bestiaries hold. */
export function isOtherSheet(json: unknown): boolean {
  const hasProfile = (record: unknown): boolean =>
    isRecord(record) && countProfile(Object.keys(record).slice(0, MOST_KEYS)) >= 3;
  if (
    !isRecord(json) ||
    !Object.keys(json)
      .slice(0, MOST_KEYS)
      .some((key) => labelOf(key) === "name" && textAt(json, key))
  )
    return false;
  return (
    hasProfile(json) ||
    Object.values(json)
      .slice(0, MOST_KEYS)
      .some((inner) => hasProfile(inner) && !textAt(inner, "name"))
  );
}

export function readOtherSheet(json: unknown): Transcript {
  const transcript = blankTranscript("");
  readOtherFields(json, transcript);
  return transcript;
}

export function readOtherFields(json: unknown, transcript: Transcript): void {
  const left = { fields: MOST_FIELDS, text: MOST_TEXT };
  const armed = transcript.attacks.length > 0;
  const visit = (value: unknown, path: readonly string[]): void => {
    if (value === null || value === undefined || value === false || value === "" || left.fields < 0 || left.text < 0)
      return;
    if (typeof value !== "object") {
      const text = value === true ? "true" : textAt(value).slice(0, MOST_TEXT);
      [left.fields, left.text] = [left.fields - 1, left.text - text.length];
      return readField(path, /<\w|\*\*/.test(text) ? plainText(text) : text, transcript, armed);
    }
    if (Array.isArray(value)) return value.forEach((item) => visit(item, path));
    const name = path.length > 0 ? take(value, "name") : "";
    const keys = Object.keys(value).filter((key) => !OF_NO_PLAY.test(key));
    if (name && keys.length < MOST_KEYS && keys.some((key) => weaponPartOf(key) === "damage")) {
      left.fields -= keys.length;
      addWeapon(weaponOf(name, value, keys, transcript), transcript);
    } else if (name && keys.length === 0) visit(name, path);
    for (const key of keys)
      visit((value as Record<string, unknown>)[key], name ? [...path, name, key] : [...path, key]);
  };
  visit(json, []);
  if (left.fields < 0 || left.text < 0) transcript.notes.push(note("tooLong"));
}

function weaponOf(name: string, record: object, keys: readonly string[], { unused }: Transcript): WeaponCells {
  const weapon: WeaponCells = { name };
  for (const key of keys.filter((one) => textAt(record, one) !== "")) {
    const [part, text] = [weaponPartOf(key), take(record, key).slice(0, 1_000)];
    if (part && !weapon[part]) weapon[part] = text;
    else if (/\p{L}{2}/u.test(text)) weapon.remark = `${weapon.remark ?? ""}. ${text}`;
    else unused.push(`${name} ${spaced(key)} ${text}`);
    drop(record, key);
  }
  return weapon;
}

/** The last key of the path that is known says what the text is. */
function readField(path: readonly string[], text: string, transcript: Transcript, armed: boolean): void {
  const keys = path.slice(-3).map(spaced);
  const state = keys.map(stateOf).find(Boolean);
  if (state && /^(?:true|on|1|yes)$/i.test(text)) return void transcript.states.push(state);
  const columns = columnsOf(keys);
  const place = columns.findLastIndex(
    ({ label, skill }, at) => skill ?? (label !== "name" || path.length === at + 1 ? label : undefined),
  );
  const [column, below] = [columns[place], keys.slice(place + 1).filter((key) => !IS_VALUE.test(key))];
  if (!column) return readProse(keys.findLast((key) => !IS_VALUE.test(key)) ?? "", text, transcript, armed);
  const { fields } = transcript;
  if (column.label === "armor")
    fields.armor = isMissing(fields.armor ?? "") || fields.armor === "0" ? text : `${fields.armor}; ${text}`;
  else if (column.label === "powers" || column.label === "spells")
    transcript[column.label].push([...below.slice(0, 1), text].join(": "));
  else if (below.length === 0)
    readCell({ ...column, heading: keys.slice(place).join(" ") } satisfies Column, text, transcript);
  else if (column.label === "skills" && /^\d/.test(text)) transcript.skills.push({ name: below[0]!, value: text });
  else if (isProfile(column.label) || column.skill) transcript.unused.push(`${keys.slice(place).join(" ")} ${text}`);
  else readProse([column.heading, ...below].join(" "), text, transcript, armed);
}

/** A description may hold lines of a stat block. Its attacks count only on a sheet that has none of its own. */
function readProse(key: string, text: string, transcript: Transcript, armed: boolean): void {
  // Old Foundry sheets say of each text that its type is "string".
  if (text === "0" || text === "string") return;
  if (!/\p{L} \p{L}|\p{Lo}|\d%/u.test(text)) return void transcript.prose.push(`${key}: ${text}`);
  for (const line of text.split("\n")) {
    const [, heading = "", rest = ""] = /^([^:：\d]{1,30}?)(?:[:：] ?| (?=\d\w*\/\d))(.+)/.exec(line) ?? [];
    const label = labelOf(heading);
    if (
      label === "armor" ||
      label === "spells" ||
      ((label === "sanityLoss" || label === "attacks") && !transcript.fields[label])
    )
      readField([heading], rest, transcript, armed);
    else if (!armed && /\d ?%.*\dd\d/i.test(line)) readLines(plainText(line), [transcript]);
    else transcript.prose.push(line);
  }
}
