/** Trouble that is neither the input's fault nor a bug, such as a full disk. The message is fit to show as it is. */
export class Failure extends Error {
  override name = "Failure";
}
