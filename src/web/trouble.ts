import { Refusal } from "../../sim/refusal.js";
import { Failure } from "../api/failure.js";
import { ScenarioRefusal, type Finding } from "../scenario/source/place.js";

/** Whatever was thrown, as plain data. What is not about one spot has an empty path. */
export function findingsOf(error: unknown): readonly Finding[] {
  if (error instanceof ScenarioRefusal) return error.findings;
  const isKnown = error instanceof Refusal || error instanceof Failure;
  const message = isKnown ? error.message : String(error);
  const fault = error instanceof Refusal ? error.fault : isKnown ? undefined : { code: "bug", message };
  return [{ text: message, message, path: [], fault }];
}

/** A refusal of the page's own, which has no words but those of its code. */
export function refusal(fault: NonNullable<Finding["fault"]>, path: Finding["path"] = []): ScenarioRefusal {
  return new ScenarioRefusal([{ text: fault.code, message: fault.code, path, fault }]);
}
