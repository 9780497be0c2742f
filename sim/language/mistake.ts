import { Refusal } from "../refusal.js";

export type Path = readonly (string | number)[];

/** A refusal that knows where it stands: at `path` within an entry, and `column` characters into the text there. */
export class Mistake extends Refusal {
  constructor(
    readonly reason: string,
    readonly column?: number,
    readonly path: Path = [],
  ) {
    super(path.length > 0 ? `${path.join(".")}: ${reason}` : reason);
  }
}

/** Runs `read`, and puts any refusal that it throws under `keys`. */
export function under<Value>(keys: Path, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    if (error instanceof Mistake) throw new Mistake(error.reason, error.column, [...keys, ...error.path]);
    throw error instanceof Refusal ? new Mistake(error.message, undefined, keys) : error;
  }
}

/** Runs `read`, and puts any refusal that it throws at `column`, after `preface`. */
export function atColumn<Value>(column: number, read: () => Value, preface = ""): Value {
  try {
    return read();
  } catch (error) {
    throw error instanceof Refusal ? new Mistake(preface + error.message, column) : error;
  }
}
