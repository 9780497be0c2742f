import { Refusal } from "../../../sim/refusal.js";
import { findKey } from "../../text/keys.js";
import { applyEdit, placeOfEdit, type Edit } from "../edit/edit.js";
import { stepsOf } from "../edit/set-path.js";
import type { Kind } from "../kinds/kind.js";
import { COMBATANT_FIELDS } from "../schema/entry-schema.js";
import type { HeadingFile } from "../schema/heading.js";
import { check } from "../schema/shapes.js";
import type { Place } from "../source/place.js";

const NOT_OF_THE_GAME = ["kind", "seed", "trials", "expect", "$schema"];

/** Applies the edits to the file's own fields. The rest are for its combatants. */
export function editFile(
  kind: Kind,
  written: HeadingFile,
  edits: readonly Edit[],
  root: Place,
): { file: HeadingFile; place: Place; rest: Edit[] } {
  let current = { data: written, place: root };
  const own = edits.filter((edit) => isOwn(edit, kind));
  // A whole field first, so that `rules` does not wipe out `rules.luck` whichever was given first.
  for (const edit of own.toSorted((a, b) => stepsOf(a.path).length - stepsOf(b.path).length)) {
    const spot = placeOfEdit(edit, root);
    const steps = stepsOf(edit.path);
    const changed = spot.attempt(() => {
      if (findKey(steps[0] ?? "", NOT_OF_THE_GAME))
        throw new Refusal("a path cannot change this. Use its own option, or change the file.");
      return applyEdit(current, kind.shape, steps, edit);
    });
    // A field that was taken away may be one that the file needs.
    const isWhole =
      changed &&
      (Object.hasOwn(changed.data, changed.path[0] ?? "") || check(kind.schema, changed.data, { at: () => spot }));
    if (!isWhole) continue;
    if (changed.path.join(".") === "rules.preset") warnOfSwitches(written, spot);
    current = changed;
  }
  return { file: current.data, place: current.place, rest: edits.filter((edit) => !own.includes(edit)) };
}

/** `Title.dex` is a combatant's, though `title` is a field; `quarry.dex` is all of that list's. */
function isOwn({ path }: Edit, { shape }: Kind): boolean {
  const [first = "", second = ""] = stepsOf(path);
  const field = findKey(first, Object.keys(shape));
  return field !== undefined && (field === "rules" || !findKey(second, Object.keys(COMBATANT_FIELDS)));
}

function warnOfSwitches({ rules = {} }: HeadingFile, place: Place): void {
  const switches = Object.entries(rules).filter(([name]) => name !== "preset");
  if (switches.length === 0) return;
  const values = switches.map(([name, value]) => `${name}: ${value}`).join(", ");
  place.warn(`the file's own switches override the preset (${values}). Set "rules" to replace them too.`);
}
