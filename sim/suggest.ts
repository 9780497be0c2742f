import { distance } from "fastest-levenshtein";

/** What is left of a word once case, accents, spacing and punctuation are set aside. */
export function fold(text: string): string {
  if (/^[a-z\d]*$/.test(text)) return text;
  if (/^[ -~]*$/.test(text)) return text.toLowerCase().replace(/[^a-z\d]/g, "");
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

export function namesOf(catalog: readonly { name: string }[]): string[] {
  return catalog.map(({ name }) => name);
}

/** The choice that `text` spells, in any case and spacing. */
export function spelled<Choice extends string>(text: string, choices: readonly Choice[]): Choice | undefined {
  if (choices.includes(text as Choice)) return text as Choice;
  const folded = fold(text);
  return folded === "" ? undefined : choices.find((choice) => fold(choice) === folded);
}

/** The choice that `text` was most likely meant to be, if any is near. */
export function closest(text: string, choices: Iterable<string>): string | undefined {
  const typed = fold(text.slice(0, 100));
  let best: string | undefined;
  let least = Math.max(1, Math.floor(typed.length / 3)) + 0.5;
  for (const choice of choices) {
    const gap = gapBetween(typed, fold(choice.slice(0, 100)));
    if (gap < least) [best, least] = [choice, gap];
  }
  return best;
}

function gapBetween(typed: string, choice: string): number {
  const edits = distance(typed, choice);
  const swapped = edits === 2 && typed.split("").sort().join() === choice.split("").sort().join();
  if (swapped) return 1;
  const partOf = Math.min(typed.length, choice.length) >= 3 && (choice.includes(typed) || typed.includes(choice));
  return partOf ? Math.min(edits, 1.4) : edits;
}

/** A sentence to end a refusal with: `Did you mean "brawl"?`, or else the choices. */
export function didYouMean(text: string, choices: Iterable<string>): string {
  const all = [...choices];
  const near = closest(text, all);
  if (near !== undefined) return `Did you mean ${quote(near)}?`;
  if (all.length === 0) return "There is none to choose from.";
  return `Choose from: ${all.slice(0, 40).join(", ")}${all.length > 40 ? ", …" : "."}`;
}

/** Users' text for a message: quoted, on one line and not too long. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 80 ? `${text.slice(0, 80)}…` : text);
}
