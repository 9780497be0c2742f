const FLAG = /--(?:where|format|trials|exact|set)\b|"cocsim [a-z]/;

/** The command's English, less each aside, clause or sentence that tells what to type at a command line. */
export function withoutFlags(text: string): string {
  if (!FLAG.test(text)) return text;
  const clauses = text.replace(/ \(--[^)]*\)/g, "").split(/(?<=[.;]) /);
  return clauses
    .filter((clause) => !FLAG.test(clause))
    .join(" ")
    .replace(/;$/, ".");
}
