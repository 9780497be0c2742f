import { Document, isScalar, visit } from "yaml";
import { keepingLatest } from "../../../analysis/trials/latest.js";
import { LIMITS } from "../../../sim/limits.js";
import { Refusal } from "../../../sim/refusal.js";
import type { CombatScenario } from "../../../sim/scenario/combat.js";
import { readScenarioOrStudy } from "../../api/study.js";
import { readCharacters, readPaste, type Characters } from "../../import/read.js";
import { draftOf, type Draft, type Loaded, type Origin } from "../../scenario/load/draft.js";
import { checkBulk } from "../../scenario/source/source.js";
import { yamlSource } from "../../scenario/source/yaml-source.js";
import { decodeText } from "../../text/decode.js";
import { baseName, exampleAt } from "../examples.js";
import { understood } from "../form/understood.js";
import type { Encounter, Written } from "../saved.js";
import { refusal } from "../trouble.js";

/** A scenario as the form or the editor holds it. */
export type Source = { readonly encounter: Encounter } | { readonly editor: Written };

const FORM = "encounter.yaml";

/** The only files that a scenario can name here are the examples. */
const readFile: Origin["readFile"] = (path) => {
  const example = exampleAt(path);
  if (example) return new TextEncoder().encode(example.text);
  throw new Refusal("the page cannot read other files. Write what it holds into the scenario.", { code: "otherFile" });
};

export function draftFrom(source: Source): Draft {
  if ("encounter" in source) return draftOf(source.encounter, { file: FORM, readFile });
  return readScenarioOrStudy(source.editor.text, { file: baseName(source.editor.file), readFile });
}

interface LoadedFight extends Loaded {
  readonly draft: Draft;
  readonly scenario: CombatScenario;
}

const withFight = keepingLatest((encounter: Encounter) => {
  const draft = draftFrom({ encounter });
  return { ...draft.resolve(), draft } as LoadedFight;
});

/** Several jobs ask about each version of an encounter, and a crowd takes a while to read. */
export function fightIn(encounter: Encounter): LoadedFight {
  return withFight(encounter, (fight) => fight);
}

/** One byte past the limit is enough for a reader to refuse it. */
async function bytesOf(file: File): Promise<Uint8Array> {
  try {
    return new Uint8Array(await file.slice(0, LIMITS.importBytes + 1).arrayBuffer());
  } catch {
    throw refusal({ code: "unreadable" });
  }
}

/** `now` keeps their wounds. */
export async function* characters({ given, now }: { given: string | File; now: boolean }): AsyncGenerator<Characters> {
  yield typeof given === "string"
    ? readPaste(given, { now })
    : readCharacters(await bytesOf(given), given.name, { now });
}

export async function* scenarioText(file: File): AsyncGenerator<Written> {
  if (file.size > LIMITS.scenarioBytes) throw refusal({ code: "largeScenario", most: LIMITS.scenarioBytes / 1e6 });
  yield { file: file.name, text: decodeText(await bytesOf(file)) };
}

export async function* encounterText(encounter: Encounter): AsyncGenerator<Written> {
  checkBulk(encounter, FORM);
  const document = new Document(encounter, { aliasDuplicateObjects: false });
  visit(document, {
    Pair(_, { key, value }) {
      if (isScalar(key) && ["skills", "tactics", "now"].includes(String(key.value)))
        Object.assign(value ?? {}, { flow: true });
    },
  });
  const words = String(encounter.title ?? "")
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu);
  yield { file: words ? `${words.join("-").slice(0, 80)}.yaml` : FORM, text: document.toString({ lineWidth: 0 }) };
}

export async function* encounterIn(editor: Written): AsyncGenerator<Encounter> {
  // The form would keep a slip in a field that it does not show, with no way to mend it.
  draftFrom({ editor }).resolve();
  const fight = understood(yamlSource(editor.text, editor.file).data);
  if (!fight) throw refusal({ code: "noFight" });
  yield fight;
}
