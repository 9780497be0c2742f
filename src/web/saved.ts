// What a link carries and the browser stores. Both outlive this version: add optional fields, and change none.
import * as z from "zod/mini";
import { LIMITS } from "../../sim/limits.js";

const scalar = z.union([z.string(), z.number(), z.boolean()]);
const maybe = z.optional(scalar);
const any = z.optional(z.unknown());
const scalars = z.record(z.string(), scalar);
const typed = z.string().check(z.maxLength(LIMITS.scenarioBytes));
const maybeTyped = z.optional(typed);
const flag = z.optional(z.boolean());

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

/** A house rule as its form holds it. The choices are those of form/own-rules.ts. */
const ownRule = z.looseObject({
  name: typed,
  enabled: z.boolean(),
  kind: typed,
  who: typed,
  when: typed,
  roll: typed,
  blow: typed,
  amount: typed,
  once: z.boolean(),
  text: typed,
});

export const PARTS = {
  duel: z.looseObject({
    name: maybeTyped,
    brawl: typed,
    dodge: typed,
    /** The maximum. What is left is the same where it is not given. */
    hp: typed,
    hpLeft: maybeTyped,
    majorWound: flag,
    outnumbered: flag,
    weapon: typed,
    db: maybeTyped,
    /** A name from the catalogue, or empty for the paste. */
    foe: typed,
    paste: typed,
    pick: z.number(),
    /** These three are the foe's own where they are not given. */
    foeHp: maybeTyped,
    foeHpLeft: maybeTyped,
    foeWeapon: maybeTyped,
    foes: maybeTyped,
    /** A preset, and whether those under House rules are laid over it. */
    rules: maybeTyped,
    houseRules: flag,
    goal: z.enum(["win", "alive", "hold-out"]),
    rounds: typed,
  }),
  encounter: encounterShape,
  editor: z.looseObject({ file: z.string().check(z.maxLength(255)), text: typed, exact: flag }),
  rules: z.looseObject({
    name: maybeTyped,
    on: z.enum(["encounter", "editor", "all"]),
    flips: scalars,
    /** Ready rules to add, with their parameters. */
    ready: z.optional(z.record(z.string(), scalars)),
    /** The scenario's own rules to leave out. */
    off: z.optional(z.array(typed)),
    own: z.optional(z.array(ownRule).check(z.maxLength(LIMITS.entries))),
  }),
};

export const VIEWS = ["duel", "encounter", "rules", "editor"] as const;
export type View = (typeof VIEWS)[number];

export type Saved = { readonly [Part in View]: z.infer<(typeof PARTS)[Part]> };
export type Duel = Saved["duel"];
export type Encounter = Saved["encounter"];
export type Entry = z.infer<typeof entry>;
export type Written = Saved["editor"];
export type Rules = Saved["rules"];
export type OwnRule = z.infer<typeof ownRule>;

/** What a link opens: a view, and the parts that it shows. */
export const sharedShape = z.extend(z.partial(z.object(PARTS)), { view: z.enum(VIEWS) });
export type Shared = z.infer<typeof sharedShape>;

/** One piece of work in a view's list. */
export interface Item<Part extends View = View> {
  readonly id: string;
  readonly view: Part;
  readonly value: Saved[Part];
  /** When, in milliseconds. */
  readonly made: number;
  /** It came by a link, and has not been kept yet. */
  readonly linked?: boolean;
  /** For a text that was written out from the form: that encounter, and a digest of it as it was then. */
  readonly origin?: { readonly id: string; readonly digest: string };
}

export const itemShape = z.union(
  VIEWS.map((view) =>
    z.looseObject({
      id: z.string(),
      view: z.literal(view),
      value: PARTS[view],
      made: z.number(),
      linked: flag,
      origin: z.optional(z.object({ id: z.string(), digest: z.string() })),
    }),
  ),
) as z.ZodMiniType<Item>;
