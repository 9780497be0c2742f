/** What is wrong, as values, for one who words it otherwise or in another language. */
export interface Fault {
  readonly code: string;
  readonly [fact: string]: string | number | undefined;
}

/** Something asked for that cannot be done. The message names the cause and is fit to show as it is. */
export class Refusal extends Error {
  override name = "Refusal";

  constructor(
    message: string,
    readonly fault?: Fault,
  ) {
    super(message);
  }
}
