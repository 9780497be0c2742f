/** Lines longer than this are hard to read, and output that is piped is the same everywhere. */
const WIDEST = 100;

export function terminalWidth(): number {
  return Math.min(process.stdout.columns || WIDEST, WIDEST);
}

/** Results go to standard output. */
export function print(text: string): void {
  process.stdout.write(text.endsWith("\n") ? text : `${text}\n`);
}

/** All else goes to standard error. Messages quote what users wrote, which must not steer the terminal. */
export function tell(message: string): void {
  process.stderr.write(`${message.replace(/[^\P{Cc}\n\t]/gu, "\uFFFD")}\n`);
}

export function warn(warning: string): void {
  tell(`Warning: ${warning}`);
}
