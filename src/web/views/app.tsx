import type { JSX } from "preact";
import { useEffect, useReducer, useRef, useState } from "preact/hooks";
import * as z from "zod/mini";
import { PageContext, usePage } from "../page/context.js";
import { install } from "../page/install.js";
import { useRoute, type Route } from "../page/route.js";
import { recall, store } from "../page/storage.js";
import { Work } from "../page/work.js";
import { VIEWS, type View } from "../saved.js";
import { LANGUAGES, WORDS, type Language } from "../words/words.js";
import { DuelView } from "./duel/duel.js";
import { EditorView } from "./editor/editor.js";
import { EncounterView } from "./encounter/encounter.js";
import { Toast, UndoButtons } from "./parts/undo.js";
import { RulesView } from "./rules/rules.js";

const SHOWN = { duel: DuelView, encounter: EncounterView, rules: RulesView, editor: EditorView };

function firstLanguage(): Language {
  const liked = navigator.languages.flatMap((tag) => LANGUAGES.filter((known) => tag.split("-")[0] === known));
  return recall("localStorage", "v1.language", z.enum(LANGUAGES)) ?? liked[0] ?? "en";
}

/** Whether anything that the view plays came by a link. */
function isLinked(work: Work, view: View): boolean {
  const { on } = work.current("rules").value;
  const played: View[] = view !== "rules" ? [view] : on === "editor" ? [view, on] : [view, "encounter"];
  return played.some((each) => work.current(each).linked);
}

function Header({ view, speak }: Route & { readonly speak: (language: Language) => void }): JSX.Element {
  const { say, words } = usePage();
  const other = words.language === "en" ? "ru" : "en";
  return (
    <header>
      <p class="brand">
        <b lang="en">cocsim</b> <span>{say("tagline")}</span>
      </p>
      <nav>
        {VIEWS.map((each) => (
          <a href={`#${each}`} aria-current={each === view ? "page" : undefined}>
            {say(`${each}.tab`)}
          </a>
        ))}
      </nav>
      <div class="tools">
        <UndoButtons />
        <button class="quiet" lang={other} onClick={() => speak(other)}>
          {WORDS[other].say("language")}
        </button>
      </div>
    </header>
  );
}

function Main({ view, badLink }: Required<Route>): JSX.Element {
  const { say, work, linked } = usePage();
  const heading = useRef<HTMLHeadingElement>(null);
  const shown = useRef(view);
  const [isOutdated, setOutdated] = useState(false);
  useEffect(() => install(() => setOutdated(true)), []);
  useEffect(() => {
    if (shown.current !== view) heading.current?.focus({ preventScroll: true });
    shown.current = view;
  }, [view]);
  const Shown = SHOWN[view];
  const end = (how: "keepVisit" | "leaveVisit") => (): void => {
    work[how]();
    heading.current?.focus();
  };
  return (
    <main class={view}>
      {[badLink && say("link.broken"), !work.isSafe && say("unstored")].filter(Boolean).map((text) => (
        <p class="error" role="alert">
          {text}
        </p>
      ))}
      {isOutdated && work.isSafe && (
        <div class="banner row">
          <p>{say("update.ready")}</p>
          <button onClick={() => location.reload()}>{say("update.load")}</button>
        </div>
      )}
      {linked && (
        <div class="banner visit row">
          <p>{say("link.visiting")}</p>
          <button onClick={end("keepVisit")}>{say("link.keep")}</button>
          <button onClick={end("leaveVisit")}>{say("link.leave")}</button>
        </div>
      )}
      <h1 tabIndex={-1} ref={heading}>
        {say(`${view}.title`)}
      </h1>
      <p class="lead">{say(`${view}.lead`)}</p>
      <Shown />
    </main>
  );
}

export function App(): JSX.Element {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const [work] = useState(() => new Work(() => queueMicrotask(redraw)));
  const { view, badLink = false } = useRoute(work);
  const [language, setLanguage] = useState(firstLanguage);
  const words = WORDS[language];
  const { say } = words;
  useEffect(() => {
    document.documentElement.lang = language;
    document.title = `${say(`${view ?? "duel"}.title`)} · cocsim`;
  }, [language, view]);
  const speak = (chosen: Language): void => {
    setLanguage(chosen);
    store("localStorage", "v1.language", chosen);
  };
  return (
    <PageContext.Provider value={{ work, words, say, linked: view !== undefined && isLinked(work, view) }}>
      <Header view={view} speak={speak} />
      {view && <Main view={view} badLink={badLink} />}
      <Toast />
      <footer>
        {say("footer")} <a href="LICENSES.txt">{say("licences")}</a>
      </footer>
    </PageContext.Provider>
  );
}
