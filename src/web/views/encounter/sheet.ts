import type { Notice } from "../../page/work.js";
import type { Entry } from "../../saved.js";
import type { Played } from "../../worker/cast.js";
import type { Path } from "../parts/controls.js";

/** What each part of a combatant's form is given. */
export interface Sheet {
  readonly entry: Entry;
  /** What empty fields stand for. Missing while the entry cannot be read. */
  readonly played?: Played;
  readonly path: Path;
  readonly set: (entry: Entry, notice?: Notice) => void;
}
