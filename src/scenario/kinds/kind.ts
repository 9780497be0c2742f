import type * as z from "zod";
import type { Scenario } from "../../../sim/scenario/scenario.js";
import type { CastList, Player } from "../cast/cast.js";
import type { Stage } from "../effects/stages.js";
import { HEADING_FIELDS, type HeadingFile } from "../schema/heading.js";
import { fields, type Shape } from "../schema/shapes.js";
import { choice } from "../schema/values.js";
import type { Place } from "../source/place.js";

/** How one kind of scenario is read. Names, paths, edits and located errors come with it. */
export interface Kind<File extends HeadingFile = HeadingFile> {
  /** Every field, for edits; and the whole file. Both come from `fileOf`. */
  readonly shape: Shape;
  readonly schema: z.ZodType<File>;
  /** Its lists of combatants. */
  lists(file: File): CastList[];
  /** Where things happen: once, or for a story once in each scene. */
  stages(file: File): Stage[];
  /** The skills that its own checks name, which combatants may then have though the game has not. */
  usedSkills(file: File): string[];
  /** `cast` has the members of each of `lists`. Faults and warnings go to `place`, the top of the file. */
  build(file: File, cast: readonly (readonly Player[])[], place: Place): Scenario;
}

/** The heading's fields, and a kind's own. */
export function fileOf<Optionals extends Shape, Needs extends Shape>(
  name: string,
  optional: Optionals,
  needed: Needs,
): { shape: Shape; schema: ReturnType<typeof fields<typeof HEADING_FIELDS & Optionals, Needs>> } {
  const kind = choice([name], "this kind").describe("The kind of scenario (combat)");
  const optionals = { kind, ...HEADING_FIELDS, ...optional };
  return {
    shape: { ...optionals, ...needed },
    schema: fields<typeof HEADING_FIELDS & Optionals, Needs>(optionals, needed),
  };
}
