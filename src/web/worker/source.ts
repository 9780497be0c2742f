import { Document, isScalar, visit } from "yaml";
import { LIMITS } from "../../../sim/limits.js";
import { Refusal } from "../../../sim/refusal.js";
import { readScenarioOrStudy } from "../../api/study.js";
import type { Draft } from "../../scenario/load/draft.js";
import { checkBulk } from "../../scenario/source/source.js";
import { yamlSource } from "../../scenario/source/yaml-source.js";
import { decodeText } from "../../text/decode.js";
import { exampleAt } from "../examples.js";
import { encounterShape, type Encounter, type Written } from "../saved.js";

/** A scenario as the form or the editor holds it. */
export type Source = { readonly encounter: Encounter } | { readonly editor: Written };

const FORM = "encounter.yaml";

/** The form is played from the very text that it downloads as. */
function written(encounter: Encounter): Written {
  checkBulk(encounter, FORM);
  const document = new Document(encounter, { aliasDuplicateObjects: false });
  visit(document, {
    Pair(_, { key, value }) {
      if (isScalar(key) && ["skills", "tactics"].includes(String(key.value)))
        Object.assign(value ?? {}, { flow: true });
    },
  });
  return { file: FORM, text: document.toString({ lineWidth: 0 }) };
}

/** The only files that a scenario can name here are the examples beside it. */
function readBeside(file: string, path: string): Uint8Array {
  const example = exampleAt(decodeURIComponent(new URL(path, `file:///${file}`).pathname.slice(1)));
  if (example) return new TextEncoder().encode(example.text);
  throw new Refusal("the page cannot read other files. Write what it holds into the scenario, or use the command.");
}

export function draftFrom(source: Source): Draft {
  const { file, text } = "editor" in source ? source.editor : written(source.encounter);
  return readScenarioOrStudy(text, { file: baseName(file), readFile: (path) => readBeside(file, path) });
}

export function baseName(file: string): string {
  return file.replace(/.*\//s, "");
}

/** One byte past the limit is enough for a reader to refuse it. */
export async function bytesOf(file: File): Promise<Uint8Array> {
  try {
    return new Uint8Array(await file.slice(0, LIMITS.importBytes + 1).arrayBuffer());
  } catch {
    throw new Refusal(`${file.name}: the browser cannot read this. Is it a folder?`);
  }
}

export async function* encounterFile(encounter: Encounter): AsyncGenerator<Written> {
  yield written(encounter);
}

async function read(file: File): Promise<Written> {
  if (file.size > LIMITS.scenarioBytes)
    throw new Refusal(`${file.name}: this is past the limit of ${LIMITS.scenarioBytes / 1e6} MB for a scenario file.`);
  return { file: file.name, text: decodeText(await bytesOf(file)) };
}

export async function* scenarioText(file: File): AsyncGenerator<Written> {
  yield await read(file);
}

/** The reader gives Maps and text, and lets skills and characteristics be in any letter case. */
function asInForm(value: unknown, under?: string): unknown {
  if (Array.isArray(value)) return value.map((item) => asInForm(item));
  if (!(value instanceof Map))
    return typeof value === "string" && /^(0|[1-9]\d{0,14})$/.test(value) ? Number(value) : value;
  const spelled = (key: string): string =>
    under === "skills" || /^(str|con|siz|dex|int|pow|hp)$/i.test(key) ? key.toLowerCase() : key;
  const given = [...(value as Map<string, unknown>)].filter(([, part]) => part !== null && part !== "");
  return Object.fromEntries(given.map(([key, part]) => [spelled(key), asInForm(part, key)]));
}

export async function* encounterIn(file: File): AsyncGenerator<Encounter> {
  const editor = await read(file);
  // The form would keep a slip in a field that it does not show, with no way to mend it.
  draftFrom({ editor }).resolve();
  const fight = encounterShape.safeParse(asInForm(yamlSource(editor.text, file.name).data)).data;
  if (!fight) throw new Refusal(`${file.name}: this is no fight that the form can show. Open it under Any scenario.`);
  yield fight;
}
