import { Composer, Lexer, LineCounter, Parser, visit, type CST, type Document } from "yaml";
import { LIMITS } from "../../../sim/limits.js";
import { Refusal } from "../../../sim/refusal.js";
import { TOO_DEEP } from "./source.js";
import { adviceFor, IS_CHARACTER, UNCLOSED_QUOTE } from "./yaml-advice.js";

export interface Syntax {
  readonly document: Document.Parsed;
  /** What was parsed, which offsets count in. */
  readonly text: string;
  /** `file:line:col` of an offset. */
  readonly at: (offset: number) => string;
}

/** Parses YAML or JSON, forgiving tabs, no-break spaces, a Markdown fence and JSON's comments. */
export function parseSyntax(typed: string, file: string): Syntax {
  const text = withoutJsonComments(
    typed
      .replace(/^\uFEFF/, "")
      .replace(/\r\n?/g, "\n")
      .replace(/[\u00a0\u2007\u202f]/g, " ")
      .replace(/^```\w* *$/gm, ""),
  );
  const asTyped = compose(text, file);
  const [error] = asTyped.document.errors;
  if (!error) return asTyped;
  for (const width of text.includes("\t") ? [2, 4, 8] : []) {
    const spaced = compose(expandTabs(text, width), file);
    if (spaced.document.errors.length === 0) return spaced;
  }
  const quote = unclosedQuote(asTyped, error.pos[0]);
  if (quote !== undefined) throw new Refusal(`${asTyped.at(quote)}  ${UNCLOSED_QUOTE}`, { code: "syntax" });
  const advice = adviceFor(error, text);
  const code = advice === IS_CHARACTER ? "isCharacter" : "syntax";
  throw new Refusal(`${asTyped.at(error.pos[0])}  ${advice}`, { code });
}

/** A quotation mark left open takes in the lines below it, so the parser stumbles only where that ends. */
function unclosedQuote({ document, text }: Syntax, stumble: number): number | undefined {
  let found: number | undefined;
  visit(document, {
    Scalar(_, { type, range }) {
      if (!range || !type?.startsWith("QUOTE") || range[0] > stumble) return undefined;
      const quoted = text.slice(range[0], range[1]);
      const isClosed = quoted.length > 1 && quoted.endsWith(quoted.charAt(0));
      if (isClosed && (!quoted.includes("\n") || stumble > range[2])) return undefined;
      found = range[0];
      return visit.BREAK;
    },
  });
  return found;
}

function compose(text: string, file: string): Syntax {
  const lines = new LineCounter();
  lines.addNewLine(0);
  const at = (offset: number): string => {
    const { line, col } = lines.linePos(offset);
    return `${file}:${line}:${col}`;
  };
  // Fed by hand, to stop at the nesting limit before anything recurses.
  function* tokens(): Generator<CST.Token> {
    const parser = new Parser(lines.addNewLine);
    for (const lexeme of new Lexer().lex(text)) {
      yield* parser.next(lexeme);
      if (parser.stack.length > LIMITS.nesting + 2) throw new Refusal(`${at(parser.offset)}  ${TOO_DEEP}`);
    }
    yield* parser.end();
  }
  // Every scalar stays text, so that a name such as `.38`, `007` or `No` is kept as typed.
  const composer = new Composer({ schema: "failsafe", uniqueKeys: false });
  const documents = [...composer.compose(tokens(), true, text.length)];
  const [document = documents[0], second] = documents.filter(({ contents, errors }) => {
    return errors.length > 0 || (contents && contents.range[1] > contents.range[0]);
  });
  if (!document) throw new Refusal(`${file}: this is empty.`, { code: "noScenario" });
  if (second && document.errors.length === 0) {
    throw new Refusal(`${at(second.range[0])}  a second document starts here. Keep one scenario to a file.`);
  }
  return { document, text, at };
}

function withoutJsonComments(text: string): string {
  if (!/^\s*(?:\{\s*["/]|\/[/*])/.test(text)) return text;
  return text.replace(/"(?:[^"\\\n]|\\.)*"?|\/\/.*|\/\*[^]*?(?:\*\/|$)/g, (found) =>
    found.startsWith('"') ? found : found.replace(/./g, " "),
  );
}

function expandTabs(text: string, width: number): string {
  return text.replace(/^[ \t-]+/gm, (indent) =>
    indent.split("\t").reduce((done, next) => done + " ".repeat(width - (done.length % width)) + next),
  );
}
