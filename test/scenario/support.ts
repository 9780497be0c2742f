import { Refusal } from "../../sim/refusal.js";
import { draftOf } from "../../src/scenario/load/draft.js";

/** Ada against Bo, with these fields laid over each and over the file. */
export function duel(ada = {}, bo = {}, top = {}) {
  return { sides: { party: [{ name: "Ada", ...ada }], foes: [{ name: "Bo", ...bo }] }, ...top };
}

/** Edits are written as on the command line. */
export function load(data, ...edits: string[]) {
  const { scenario, warnings } = draftOf(data).resolve(
    edits.map((edit) => ({ path: edit.slice(0, edit.indexOf("=")), value: edit.slice(edit.indexOf("=") + 1) })),
  );
  const members = scenario.sides.flatMap((side) => side.members);
  return { scenario, warnings, members, names: members.map(({ name }) => name), first: members[0] };
}

export function refusalOf(act: () => unknown): string {
  try {
    act();
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
  throw new Error("Nothing was refused");
}
