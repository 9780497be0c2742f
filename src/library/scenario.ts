import { Refusal } from "../../sim/refusal.js";
import { loadDraft } from "../cli/files/scenario.js";
import { draftOf, readDraft, type Draft } from "../scenario/load/draft.js";

declare const opaque: unique symbol;

/** A scenario that has been read and checked. It never changes, and can be asked any number of questions. */
export interface Scenario {
  readonly [opaque]: true;
}

const drafts = new WeakMap<Scenario, Draft>();

export function seal(draft: Draft): Scenario {
  draft.resolve([]);
  const scenario = Object.freeze({}) as Scenario;
  drafts.set(scenario, draft);
  return scenario;
}

export function unseal(scenario: Scenario): Draft {
  const draft = drafts.get(scenario);
  if (!draft) throw new Refusal("A scenario must come from loadScenario or parseScenario.");
  return draft;
}

/** Reads a YAML or JSON file, and the sheets that it names under `from`. */
export function loadScenario(file: string): Scenario {
  return seal(loadDraft(file));
}

/** Reads YAML or JSON text, or an object of the same shape. It opens no file, so `from` is refused. */
export function parseScenario(source: string | object): Scenario {
  return seal(typeof source === "string" ? readDraft(source, { file: "scenario" }) : draftOf(source));
}
