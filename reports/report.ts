import type { TopLevelSpec } from "vega-lite";

export interface Table {
  readonly head: readonly string[];
  readonly rows: readonly (readonly string[])[];
  /** How many of the first columns hold words (1 where left out). The rest hold figures, and are set to the right. */
  readonly wordColumns?: number;
  /** Its figures mean nothing away from their row and column, so a narrow page scrolls it and does not break it up. */
  readonly grid?: boolean;
  /** For each row, the file that its first cell leads to on a page, by its path from that page. */
  readonly links?: readonly (string | undefined)[];
}

export interface Chart {
  /** Its file name without the ending: lower case, digits and hyphens. */
  readonly name: string;
  /** The finding, as a sentence. It is the chart's title and its text alternative. */
  readonly finding: string;
  /** The chart with its title, laid out for a picture this many pixels wide, so that phones get legible text. */
  spec(width: number): TopLevelSpec;
}

/** Every string is plain text. Each renderer escapes it for its own format. */
export type Block = (
  | { readonly paragraph: string }
  | { readonly list: readonly string[] }
  | { readonly table: Table }
  | { readonly chart: Chart }
  | { readonly code: string }
) & {
  /** What a terminal shows in its place: something shorter, or nothing. */
  readonly brief?: readonly Block[];
};

export interface Section {
  readonly heading: string;
  readonly blocks: readonly Block[];
  /** Detail that would crowd a terminal: shown in HTML and Markdown only. */
  readonly detail?: boolean;
  /** Detail that would crowd a page too, and so is shut there until the reader opens it. */
  readonly folded?: boolean;
}

export type Cell = string | number | boolean | null;

/** One answer, ready for any format: text, Markdown and HTML show its sections, CSV its `rows`, JSON its `result`. */
export interface Report {
  readonly title: string;
  /** The answer in a sentence or two. It leads the report. */
  readonly answer: string;
  readonly sections: readonly Section[];
  /** The first row is the header. */
  readonly rows: readonly (readonly Cell[])[];
  readonly result: object;
  /** In print it is made as small as it must be to fit one sheet. */
  readonly onePage?: boolean;
  /** Further pages for `--out` to write, by file name without the ending. */
  readonly pages?: Readonly<Record<string, Report>>;
}

/** Where a result came from, for the end of its report. */
export interface Provenance {
  /** The command that makes it again. It holds no worker count, output folder or absolute path. */
  readonly command: string;
  readonly warnings: readonly string[];
}

/** What one kind of scenario has to say, before the assumptions that end every report. */
export type Findings = Pick<Report, "answer" | "sections">;
