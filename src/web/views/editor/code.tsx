// CodeMirror, held to the text of one item.
import { acceptCompletion, autocompletion, type CompletionSource } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics, type Diagnostic } from "@codemirror/lint";
import { Annotation, Compartment, EditorState, type ChangeSpec, type Text } from "@codemirror/state";
import { EditorView, highlightActiveLineGutter, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { LIMITS } from "../../../../sim/limits.js";
import { askOnce } from "../../page/ask.js";

export interface Mark {
  readonly severity: "error" | "warning";
  readonly line: number;
  readonly column: number;
  readonly message: string;
}

const THEME = EditorView.theme({
  "&": { height: "100%", fontSize: "var(--code-size)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "ui-monospace, Menlo, Consolas, monospace", lineHeight: "1.5" },
  ".cm-content": { caretColor: "var(--ink)" },
  // The rest of a wrapped line must not look like a key at the top level.
  ".cm-lineWrapping .cm-line": { paddingLeft: "calc(4ch + 6px)", textIndent: "-4ch" },
  ".cm-gutters": { background: "var(--tint)", color: "var(--muted)", border: "0" },
  ".cm-activeLineGutter": { background: "var(--accent-tint)" },
  ".cm-tooltip": { background: "var(--paper)", border: "1px solid var(--edge)", maxWidth: "min(28rem, 90vw)" },
  ".cm-tooltip-autocomplete ul li[aria-selected]": { background: "var(--accent)", color: "var(--paper)" },
});

const COLOURS = HighlightStyle.define([
  { tag: tags.propertyName, color: "var(--accent)", fontWeight: "600" },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
]);

/** Marks a change that came from undo or another tab, and so is stored already. */
const fromOutside = Annotation.define<boolean>();
const settings = new Compartment();

const complete: CompletionSource = async (context) => {
  const { state, pos, explicit } = context;
  const word = context.matchBefore(/[\p{L}.][\p{L}\d ./'-]*/u);
  if (!word && !explicit) return null;
  const from = word?.from ?? pos;
  const found = await askOnce("completions", { before: state.sliceDoc(0, from), after: state.sliceDoc(pos) });
  const colon = state.sliceDoc(pos, pos + 1) === ":" ? "" : ": ";
  const options = found.map(({ label, isKey, about }) => ({
    label,
    info: about,
    apply: isKey ? label + colon : label,
  }));
  return { from, options, validFor: /^[\p{L}\d ./'-]*$/u };
};

function offsetOf({ line, column }: Mark, doc: Text): number {
  const { from, to } = doc.line(Math.min(line, doc.lines));
  return Math.min(to, from + column - 1);
}

function diagnosticOf(mark: Mark, doc: Text): Diagnostic {
  const from = offsetOf(mark, doc);
  const [word] = /^[^,:{}[\]]*/.exec(doc.sliceString(from, doc.lineAt(from).to))!;
  return { from, to: from + word.trimEnd().length, severity: mark.severity, message: mark.message };
}

/** Only what differs is replaced, so that the cursor stays where it was. */
function changeTo(before: string, after: string): ChangeSpec {
  const shorter = Math.min(before.length, after.length);
  let [from, tail] = [0, 0];
  while (from < shorter && before[from] === after[from]) from++;
  while (from + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from, to: before.length - tail, insert: after.slice(from, after.length - tail) };
}

interface CodeProps {
  readonly label: string;
  readonly text: string;
  readonly set: (text: string) => void;
  /** Undefined while they are being worked out, when the last ones move with the text. */
  readonly marks?: readonly Mark[];
  /** The cursor goes there whenever this changes. */
  readonly goal?: Mark;
  readonly wraps: boolean;
}

export function Code({ label, text, set, marks, goal, wraps }: CodeProps): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(undefined!);
  const typed = useRef(set);
  typed.current = set;
  useLayoutEffect(() => {
    // In a shadow root its style sheets are adopted, which the page's policy allows, and not written into an element.
    const root = host.current!.attachShadow({ mode: "open" });
    const extensions = [
      [lineNumbers(), lintGutter(), highlightActiveLineGutter(), THEME, yaml(), syntaxHighlighting(COLOURS)],
      [history(), autocompletion({ override: [complete], icons: false }), settings.of([])],
      keymap.of([{ key: "Tab", run: acceptCompletion }, ...defaultKeymap, ...historyKeymap]),
      EditorState.changeFilter.of(({ newDoc }) => newDoc.length <= LIMITS.scenarioBytes),
      EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        if (docChanged && !transactions.some((each) => each.annotation(fromOutside))) typed.current(state.sliceDoc());
      }),
    ];
    editor.current = new EditorView({ doc: text, root, parent: root, extensions });
    return () => editor.current.destroy();
  }, []);
  useLayoutEffect(() => {
    const [shown, wanted] = [editor.current.state.sliceDoc(), text.replace(/\r\n?/g, "\n")];
    if (shown !== wanted)
      editor.current.dispatch({ changes: changeTo(shown, wanted), annotations: fromOutside.of(true) });
  }, [text]);
  useLayoutEffect(() => {
    const named = EditorView.contentAttributes.of({ "aria-label": label, lang: "en", tabindex: "0" });
    editor.current.dispatch({ effects: settings.reconfigure([named, wraps ? EditorView.lineWrapping : []]) });
  }, [label, wraps]);
  useLayoutEffect(() => {
    const { state } = editor.current;
    const diagnostics = marks?.map((mark) => diagnosticOf(mark, state.doc));
    if (diagnostics) editor.current.dispatch(setDiagnostics(state, diagnostics));
  }, [JSON.stringify(marks)]);
  useLayoutEffect(() => {
    if (!goal) return;
    editor.current.dispatch({ selection: { anchor: offsetOf(goal, editor.current.state.doc) }, scrollIntoView: true });
    editor.current.focus();
  }, [goal]);
  return <div class="code" ref={host} />;
}
