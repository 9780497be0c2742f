export interface Example {
  /** Its name, without the folder that it has under examples/. */
  readonly file: string;
  readonly text: string;
  /** Only a scenario has this, and not a sheet that one reads. */
  readonly data?: { readonly title?: string; readonly kind?: string };
}

/** The build puts every file of examples/ here. */
declare const BUNDLED_EXAMPLES: readonly Example[];

export const EXAMPLES = BUNDLED_EXAMPLES;

export function baseName(path: string): string {
  return path.replace(/.*\//s, "");
}

/** By its name alone, since a file that was downloaded and opened again has lost its folder. */
export function exampleAt(path: string): Example | undefined {
  return EXAMPLES.find(({ file }) => file === baseName(path));
}
