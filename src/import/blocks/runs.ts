import { numbersIn, withHalves } from "../entry/values.js";
import { isProfile } from "../transcript.js";
import type { Mark } from "./marks.js";

const FURTHEST = 400;

export function isCharacteristic({ label }: Mark): boolean {
  return isProfile(label) || label === "tel";
}

/** Characteristics that stand together, each once. Every stat block has one such run, whatever its line breaks. */
export function findRuns(text: string, marks: readonly Mark[]): Mark[][] {
  const runs: Mark[][] = [];
  let between: Mark[] = [];
  for (const mark of marks) {
    const run = runs.at(-1);
    if (!isCharacteristic(mark) || isBuild(mark, run)) {
      between.push(mark);
      continue;
    }
    if (run && !run.some(({ label }) => label === mark.label) && continues(text, run, between, mark)) run.push(mark);
    else runs.push([mark]);
    between = [];
  }
  return runs.filter((run) => run.length >= 3 && run.some(({ cells }) => cells.some((cell) => /\d/.test(cell))));
}

/** Телосложение, beside a small number or after ТЕЛ, is Build. */
function isBuild({ label, cells }: Mark, run: readonly Mark[] | undefined): boolean {
  return (
    label === "tel" &&
    run !== undefined &&
    /^[+-]?\d(?![\dd])/.test(cells[0] ?? "") &&
    run.some((mark) => mark.label === "tel")
  );
}

function continues(text: string, run: readonly Mark[], between: readonly Mark[], mark: Mark): boolean {
  const end = run.at(-1)?.end ?? 0;
  if (mark.start - end > FURTHEST) return false;
  const edges = [end, ...between.flatMap((other) => [other.start, other.end]), mark.start];
  const gap = between
    .concat(mark)
    .map((_, place) => text.slice(edges[2 * place], edges[2 * place + 1]))
    .join("")
    .replace(/\([^()]*\)/g, "");
  if (!/\p{L}{2}/u.test(gap)) return true;
  if (/\d ?%/.test(gap) || mark.inProse) return false;
  // A remark may close a line; other words, such as a page's footer, may only split a run that is well begun.
  const remark = /^.*\n\P{L}*$/u.test(gap);
  return (
    remark ||
    (run.length >= 2 &&
      (run.length > 4 || !run[0]?.inProse) &&
      !/^(?: \p{Ll}|\))/u.test(text.slice(mark.end, mark.end + 2)))
  );
}

/** `When it changes, it has STR 90, CON 80, SIZ 70.` is a sentence about a block, and not another block. */
export function isSentence(text: string, run: readonly Mark[], marks: readonly Mark[]): boolean {
  const end = run.at(-1)?.end ?? 0;
  const closed = /^(?:,? \p{Ll}|\.)/u.test(text.slice(end, end + 3));
  return (
    run.length < 5 &&
    (run[0]?.inProse === true || closed) &&
    !marks.some(({ label, start }) => label === "hp" && start - end < 4)
  );
}

/** How a block's values stand: how many characters there are side by side, and which cell is whose. */
export interface Layout {
  readonly size: number;
  /** Each member's value, and the cells that are nobody's. Undefined where their count fits neither one nor all. */
  read(mark: Mark): { values: string[]; spare: string[] } | undefined;
}

const isRoll = (cell: string): boolean => /d\d/i.test(cell);
const isNumber = (cell: string): boolean => /^[+-]?\d/.test(cell) && !isRoll(cell);

export function layoutOf(run: readonly Mark[]): Layout {
  const valued = run.filter(({ cells }) => cells.some((cell) => /\d/.test(cell)));
  // In `STR - 60` and `STR-60` the dash only sets the label apart.
  const dashed = valued.every(({ cells }) => cells[0]?.startsWith("-"));
  const halved = valued.every(({ cells }) => withHalves(numbersIn(cells.join(" "))));
  const sorted = ({ label, cells: [first = "", ...rest] }: Mark): [own: string[], spare: string[]] => {
    const signed = label === "db" || label === "build";
    const lead = !dashed
      ? [first]
      : first === "-" && rest.length > 0
        ? []
        : [signed ? first : first.replace(/^-(?=\d)/, "")];
    // Beside an average, the roll is only how to make another: `80 (3D6+6)×5`, `2D6+6 (13)`.
    const cells = [...lead, ...rest].flatMap(
      (cell) => (signed ? null : /^(.*d\d.*?) ?(?:[([]|= )(\d+(?:-\d+)?)[)\]]?$/i.exec(cell))?.slice(1) ?? cell,
    );
    if (halved && withHalves(numbersIn(cells.join(" ")))) return [cells.slice(0, 1), cells.slice(1)];
    return label !== "db" && cells.some(isNumber)
      ? [cells.filter((cell) => !isRoll(cell)), cells.filter(isRoll)]
      : [cells, []];
  };
  const counts = valued.map((mark) => Math.max(1, sorted(mark)[0].filter(isNumber).length));
  const times = (count: number): number => counts.filter((other) => other === count).length;
  const size = counts.toSorted((a, b) => times(b) - times(a) || b - a)[0] ?? 1;
  return {
    size,
    read(mark) {
      const [cells, spare] = sorted(mark);
      if (size === 1) return { values: [loneValue(mark, cells)], spare };
      if (cells.length === 1) return { values: Array<string>(size).fill(cells[0]!), spare };
      const whole = cells.length >= size && !cells.slice(size).some(isNumber);
      return whole ? { values: cells.slice(0, size), spare: [...spare, ...cells.slice(size)] } : undefined;
    },
  };
}

function loneValue({ label }: Mark, [first = "", ...rest]: readonly string[]): string {
  const figures = rest.filter((cell) => /\d/.test(cell));
  if (first !== "-" || figures.length === 0) return [first, ...figures].join(" ");
  return `${(label === "db" || label === "build") && /^[12]$/.test(figures[0]!) ? "-" : ""}${figures.join(" ")}`;
}
