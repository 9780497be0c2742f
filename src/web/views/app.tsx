import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import * as z from "zod/mini";
import { PageContext, usePage, type Page } from "../page/context.js";
import { recall, store } from "../page/storage.js";
import { useWork } from "../page/work.js";
import { VIEWS } from "../saved.js";
import { LANGUAGES, WORDS, type Language } from "../words/words.js";
import { DuelView } from "./duel.js";
import { EditorView } from "./editor.js";
import { EncounterView } from "./encounter.js";
import { RulesView } from "./rules.js";

const SHOWN = { duel: DuelView, encounter: EncounterView, rules: RulesView, editor: EditorView };

function firstLanguage(): Language {
  const liked = navigator.languages.flatMap((tag) => LANGUAGES.filter((known) => tag.split("-")[0] === known));
  return recall("localStorage", "language", z.enum(LANGUAGES)) ?? liked[0] ?? "en";
}

function Header({ speak }: { readonly speak: (language: Language) => void }): JSX.Element {
  const { words, view, language } = usePage();
  const other = language === "en" ? "ru" : "en";
  return (
    <header>
      <p class="brand">
        <b lang="en">cocsim</b> <span>{words.tagline}</span>
      </p>
      <nav>
        {VIEWS.map((each) => (
          <a href={`#${each}`} aria-current={each === view ? "page" : undefined}>
            {words.views[each].tab}
          </a>
        ))}
      </nav>
      <button class="quiet" lang={other} onClick={() => speak(other)}>
        {WORDS[other].language}
      </button>
    </header>
  );
}

function Main(): JSX.Element | null {
  const { words, view, linked, badLink, endVisit } = usePage();
  const heading = useRef<HTMLHeadingElement>(null);
  const shown = useRef(view);
  useEffect(() => {
    if (shown.current) heading.current?.focus({ preventScroll: true });
    shown.current = view;
  }, [view]);
  if (!view) return null;
  const Shown = SHOWN[view];
  const end = (keep: boolean) => (): void => {
    endVisit(keep);
    heading.current?.focus();
  };
  return (
    <main class={view}>
      {badLink && (
        <p class="error" role="alert">
          {words.link.broken}
        </p>
      )}
      {linked && (
        <div class="visit row">
          <p>{words.link.visiting}</p>
          <button onClick={end(true)}>{words.link.keep}</button>
          <button onClick={end(false)}>{words.link.leave}</button>
        </div>
      )}
      <h1 tabIndex={-1} ref={heading}>
        {words.views[view].title}
      </h1>
      <p class="lead">{words.views[view].lead}</p>
      <Shown />
    </main>
  );
}

export function App(): JSX.Element {
  const work = useWork();
  const [language, setLanguage] = useState(firstLanguage);
  const [undo, setUndo] = useState<{ said: string; revert: (page: Page) => void }>();
  const words = WORDS[language];
  useEffect(() => setUndo(undefined), [work.arrivals]);
  const page: Page = {
    ...work,
    language,
    words,
    change(part, value) {
      work.change(part, value);
      setUndo(undefined);
    },
    endVisit(keep) {
      work.endVisit(keep);
      // An undo would now carry the link's scenario into the user's own work.
      setUndo(undefined);
    },
    replace(part, value, said) {
      work.change(part, value);
      setUndo({ said, revert: ({ change }) => change(part, work.saved[part]) });
    },
  };

  useEffect(() => {
    document.documentElement.lang = language;
    document.title = `${words.views[work.view ?? "duel"].title} · cocsim`;
  }, [language, work.view]);
  const speak = (chosen: Language): void => {
    setLanguage(chosen);
    store("localStorage", "language", chosen);
  };
  return (
    <PageContext.Provider value={page}>
      <Header speak={speak} />
      <Main />
      <div role="status">
        {undo && (
          <div class="undo row">
            <p>{undo.said}</p>
            <button onClick={() => undo.revert(page)}>{words.undo}</button>
            <button class="quiet" aria-label={words.dismiss} onClick={() => setUndo(undefined)}>
              ×
            </button>
          </div>
        )}
      </div>
      <footer>
        {words.footer} <a href="LICENSES.txt">{words.licences}</a>
      </footer>
    </PageContext.Provider>
  );
}
