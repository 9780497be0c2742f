// What a link carries and the browser stores. Both outlive this version: add optional fields, and change none.
import * as z from "zod/mini";
import { LIMITS } from "../../sim/limits.js";

const scalar = z.union([z.string(), z.number(), z.boolean()]);
const maybe = z.optional(scalar);
const any = z.optional(z.unknown());
const scalars = z.record(z.string(), scalar);
const typed = z.string().check(z.maxLength(LIMITS.scenarioBytes));

// These check only that the form can show it. Whether it makes sense is for the scenario's reader to say.
const weapon = z.union([z.string(), z.looseObject({ use: maybe, name: maybe, skill: maybe })]);
const entry = z.looseObject({
  name: maybe,
  use: maybe,
  // Listed keys come out first, and so a download reads like a sheet.
  count: any,
  str: any,
  con: any,
  siz: any,
  dex: any,
  int: any,
  pow: any,
  hp: any,
  skills: z.optional(scalars),
  weapons: z.optional(z.array(weapon).check(z.maxLength(LIMITS.attacks))),
  tactics: z.optional(z.looseObject({})),
});

export const encounterShape = z
  .looseObject({
    kind: z.optional(z.literal("combat")),
    title: maybe,
    rules: z.optional(z.union([z.string(), scalars])),
    sides: z.record(z.string(), z.array(entry)),
  })
  .check(z.refine(({ sides }) => Object.entries(sides).flat(2).length <= 2 * LIMITS.combatants));

export const PARTS = {
  duel: z.object({
    brawl: typed,
    dodge: typed,
    hp: typed,
    weapon: typed,
    db: z.optional(typed),
    /** A name from the catalogue, or empty for the paste. */
    foe: typed,
    paste: typed,
    pick: z.number(),
    goal: z.enum(["win", "alive", "hold-out"]),
    rounds: typed,
  }),
  encounter: encounterShape,
  editor: z.object({ file: z.string().check(z.maxLength(255)), text: typed, exact: z.optional(z.boolean()) }),
  rules: z.object({ on: z.enum(["encounter", "editor"]), flips: scalars }),
};

export const VIEWS = ["duel", "encounter", "rules", "editor"] as const;
export type View = (typeof VIEWS)[number];

export type Saved = { readonly [Part in View]: z.infer<(typeof PARTS)[Part]> };
export type Encounter = Saved["encounter"];
export type Entry = z.infer<typeof entry>;
export type Written = Saved["editor"];
export type Flips = Saved["rules"]["flips"];

/** What a link opens: a view, and the parts that it shows. */
export const sharedShape = z.extend(z.partial(z.object(PARTS)), { view: z.enum(VIEWS) });
export type Shared = z.infer<typeof sharedShape>;
