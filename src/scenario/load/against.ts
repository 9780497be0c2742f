import { nameKey } from "../../text/keys.js";
import type { Kind } from "../kinds/kind.js";
import type { Entry } from "../schema/entry-schema.js";
import { HEADING_FIELDS, type HeadingFile } from "../schema/heading.js";

/** A plain fight for a file's party, in place of all that the file has happen. */
export interface Opposition {
  /** From the catalogue. */
  readonly use: string;
  readonly count: number;
  /** Leaves out the party's orders, which may speak of foes and goals that are no longer there. */
  readonly withoutOrders?: boolean;
  /** Likewise the conditions of its `now`. */
  readonly withoutConditions?: boolean;
}

function takenAway({ arrives: _arrives, ...entry }: Entry, { withoutOrders, withoutConditions }: Opposition): Entry {
  const { heldBy: _heldBy, conditions, status, ...rest } = entry.now ?? {};
  // One who has fled the file's fight is there for another.
  const now = {
    ...rest,
    ...(conditions && !withoutConditions && { conditions }),
    ...(status !== "fled" && status !== undefined && { status }),
  };
  const { plan: _plan, waitFor: _waitFor, target: _target, singleOut: _singleOut, ...habits } = entry.tactics ?? {};
  return { ...entry, ...(entry.now && { now }), ...(withoutOrders && entry.tactics && { tactics: habits }) };
}

/** The file of that fight. It keeps the rules and house rules, the style and a fight's distance. */
export function fileAgainst(kind: Kind, file: HeadingFile, opposition: Opposition): HeadingFile {
  const { use, count } = opposition;
  const lists = kind.lists(file).filter(({ scene }) => scene === undefined);
  const party = lists.find(({ heroes }) => heroes)!;
  const foes = lists.find((list) => list !== party)?.name ?? (nameKey(party.name) === "foes" ? "others" : "foes");
  const isKept = (key: string): boolean =>
    !["sceneRules", "maxRounds"].includes(key) && (key in HEADING_FIELDS || ["style", "distance"].includes(key));
  const sides = new Map([
    [party.name, party.entries.map((entry) => takenAway(entry, opposition))],
    [foes, [{ use, count }]],
  ]);
  return Object.fromEntries([...Object.entries(file).filter(([key]) => isKept(key)), ["sides", sides]]);
}
