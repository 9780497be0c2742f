import type { Report } from "../../reports/report.js";
import type { Draft } from "../scenario/load/draft.js";
import type { Options, Values } from "./option.js";
import type { Context } from "./settings.js";

/** All that the command, the library, a study and the page need to know of one thing that can be asked. */
interface Askable<All extends Options = Options> {
  readonly name: string;
  readonly about: string;
  readonly options: All;
  /** What is typed after `cocsim`, and what it does. */
  readonly examples: readonly (readonly [string, string])[];
}

/** One that is asked of a scenario. */
export interface Question<All extends Options = Options> extends Askable<All> {
  answer(draft: Draft, settings: Values<All>, context: Context): Promise<Report>;
}

/** One that needs no scenario, and is answered at once. */
export interface Lookup<All extends Options = Options> extends Askable<All> {
  /** An option that may be typed after the required ones, with no flag. */
  readonly trailing?: string;
  answer(settings: Values<All>): Report;
}
