import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { askOnce } from "../page/ask.js";
import { usePage } from "../page/context.js";
import { useRun } from "../page/run.js";
import type { Encounter, Written } from "../saved.js";
import { Odds, oddsWords } from "./odds.js";
import { Notes, Outcome, Problem, Ticker } from "./outcome.js";
import { Replay } from "./replay.js";
import { Setting } from "./setting.js";
import { Side } from "./side.js";
import { download, FileButton, Share } from "./transfer.js";

export function EncounterView(): JSX.Element {
  const { words, saved, replace } = usePage();
  const { encounter } = saved;
  const run = useRun("fight", encounter);
  const { answer } = run;
  const [error, setError] = useState<string>();
  // Another scenario gets a fresh form, without the notes and errors of the last.
  const [opened, setOpened] = useState(0);
  const fail = ({ message }: Error): void => setError(message);
  const open = (fight: Encounter): void => {
    replace("encounter", fight, words.replaced);
    setOpened((count) => count + 1);
    setError(undefined);
  };
  const openFile = ([file]: File[]): void => file && void askOnce("encounterIn", file).then(open, fail);
  const asFile = (use: (written: Written) => void) => (): void =>
    void askOnce("encounterFile", encounter).then(use, fail);
  const edit = (written: Written): void => {
    replace("editor", written, words.replaced);
    location.hash = "editor";
  };
  const summary = answer && oddsWords(answer, words);
  return (
    <div class="split">
      <div class="stack">
        <Ticker run={run}>{summary}</Ticker>
        {Object.keys(encounter.sides).map((name) => (
          <Side name={name} key={`${opened} ${name}`} />
        ))}
        <Setting open={open} />
        <Share shared={{ view: "encounter", encounter }}>
          <button onClick={asFile(({ file, text }) => download(file, text))}>{words.download}</button>
          <FileButton label={words.openFile} use={openFile} />
          <button onClick={asFile(edit)}>{words.encounter.asText}</button>
        </Share>
        <Problem error={error} />
      </div>
      <Outcome run={run} method={answer && words.method(answer.result)} said={summary}>
        {answer && (
          <>
            <Notes title={words.warnings} notes={answer.warnings} />
            <Odds answer={answer} />
            <Replay answer={answer} stale={run.stale} />
          </>
        )}
      </Outcome>
    </div>
  );
}
