// Errors, warnings and the importer's notes, worded from their values.
import type { JSX } from "preact";
import { capitalised } from "../../../../reports/words.js";
import type { Note } from "../../../import/notes.js";
import type { Finding } from "../../../scenario/source/place.js";
import { usePage } from "../../page/context.js";
import { withoutFlags } from "../../words/flags.js";
import { noteWords } from "../../words/notes.js";
import type { Words } from "../../words/words.js";
import { Fold } from "./controls.js";

/** What a view calls the spot that a finding is about. */
export type Subject = (finding: Finding) => string | undefined;

interface Props {
  readonly findings: readonly Finding[];
  readonly subject?: Subject;
}

function ownWords({ fault }: Finding, words: Words): string | undefined {
  if (!fault) return undefined;
  const named = ["name", "weapon", "foe"].map((key) => [key, words.name(String(fault[key] ?? ""))]);
  const facts = { ...fault, ...Object.fromEntries(named), skill: words.skill(String(fault.skill ?? "")) };
  const near = fault.near ? ` ${words.say("fault.near", { near: fault.near })}` : "";
  return words.maybe(`fault.${fault.code}`, facts)?.concat(near);
}

/** One with no values has only the command's English, which a reader of another language is given on request. */
function Said({ finding, subject }: { readonly finding: Finding; readonly subject?: Subject }): JSX.Element {
  const { words, say } = usePage();
  const isEnglish = words.language === "en";
  const own = ownWords(finding, words);
  const sentence = own ?? (isEnglish ? withoutFlags(finding.message) : say("fault.other"));
  const about = subject?.(finding);
  const hasMore = own === undefined ? !isEnglish : ["badRule", "syntax"].includes(finding.fault!.code);
  return (
    <>
      {about ? `${about}: ${sentence}` : capitalised(sentence)}
      {hasMore && (
        <Fold title={say("fault.details")}>
          <span lang="en">{finding.message}</span>
        </Fold>
      )}
    </>
  );
}

export function Problems({ findings, subject }: Props): JSX.Element {
  return (
    <div role="status">
      {findings.map((finding) => (
        <div class="error">
          <Said finding={finding} subject={subject} />
        </div>
      ))}
    </div>
  );
}

export function Warnings({ findings, subject }: Props): JSX.Element | null {
  const { say } = usePage();
  if (findings.length === 0) return null;
  return (
    <div class="notes">
      <b>{say("warnings")}</b>
      <ul>
        {findings.map((finding) => (
          <li>
            <Said finding={finding} subject={subject} />
          </li>
        ))}
      </ul>
    </div>
  );
}

const MOST_UNFOLDED = 5;

/** Those that may change the odds come first, and the rest are folded away. */
export function ImportNotes({ notes }: { readonly notes: readonly Note[] }): JSX.Element | null {
  const { words, say } = usePage();
  if (notes.length === 0) return null;
  const shown = notes.filter(({ changesOdds }) => changesOdds).slice(0, MOST_UNFOLDED);
  const rest = notes.filter((note) => !shown.includes(note));
  const list = (some: readonly Note[]): JSX.Element => (
    <ul>
      {some.map((note) => (
        <li>{noteWords(note, words)}</li>
      ))}
    </ul>
  );
  return (
    <div class="notes">
      {shown.length > 0 && [<b>{say("guessed")}</b>, list(shown)]}
      {rest.length > 0 && <Fold title={say("moreNotes", { count: rest.length })}>{list(rest)}</Fold>}
    </div>
  );
}
