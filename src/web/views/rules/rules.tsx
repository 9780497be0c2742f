import type { JSX } from "preact";
import { capitalised } from "../../../../reports/words.js";
import { withRulesAdopted } from "../../form/adopt.js";
import { useItem, usePage } from "../../page/context.js";
import { useRun } from "../../page/run.js";
import type { Item, Rules } from "../../saved.js";
import type { Comparison } from "../../worker/rules.js";
import { subjectIn } from "../encounter/encounter.js";
import { Select } from "../parts/controls.js";
import type { Subject } from "../parts/findings.js";
import { List, namesIn } from "../parts/list.js";
import { Split } from "../parts/outcome.js";
import { Share } from "../parts/transfer.js";
import { Across, acrossWords, Changes, Differences, summary } from "./differences.js";
import { OwnRules } from "./own.js";
import { ReadyRules } from "./ready.js";
import { Switches } from "./switches.js";

export function RulesView(): JSX.Element {
  const { work, words, say } = usePage();
  const [rules, set] = useItem("rules");
  const [[encounter, , open], [editor, , text]] = [useItem("encounter"), useItem("editor")];
  const { on } = rules;
  // A copy that follows a fight under way is no encounter of the campaign's.
  const isPrepared = ({ value, linked }: Item<"encounter">): boolean =>
    !linked && !value.now && Object.values(value.sides).every((side) => side.length > 0);
  const fights = on === "all" ? work.list("encounter").filter(isPrepared) : on === "encounter" ? [open] : [];
  const sources = on === "editor" ? [{ editor }] : fights.map(({ value }) => ({ encounter: value }));
  const run = useRun("compare", { sources, rules: { ...rules, name: undefined } });
  const { answer } = run;
  const rows = answer?.rows ?? [];
  const known = rows.filter((row): row is Comparison => "kind" in row);
  const isAcross = answer?.isAcross ?? false;
  const names = namesIn(work, on === "editor" ? "editor" : "encounter", words);
  const titles = (on === "editor" ? [text] : fights).map(({ id }) => names.get(id)!);
  const said = answer && (isAcross ? acrossWords(known, words) : summary(known[0]!, words));
  const paired = known.find((row) => row.paired)?.paired;
  const subject: Subject = (finding) => {
    const [top, list, which = ""] = finding.path;
    if (top === "tried")
      return list === "own" ? rules.own?.[Number(which)]?.name : capitalised(words.name(String(which)));
    return [titles[0], on === "encounter" && subjectIn(encounter, words)(finding)].filter(Boolean).join(", ");
  };
  const adopt = (): void =>
    work.update(open, (value) => withRulesAdopted(value, rules, answer!.added), { what: "adopted", name: titles[0] });
  return (
    <Split
      run={run}
      subject={subject}
      form={
        <>
          <div class="panel form">
            <Select
              label={say("rules.on")}
              value={on}
              set={(value) => set({ on: value as Rules["on"] })}
              options={words.choices("rules.on", ["encounter", "all", "editor"])}
            />
          </div>
          <ReadyRules present={[...new Set(known.flatMap(({ houseRules }) => houseRules))]} />
          <OwnRules />
          <Switches known={known} />
          <List view="rules" />
        </>
      }
      gist={said && <h2>{said}</h2>}
      method={paired && words.method(paired[0]!)}
      said={said}
    >
      {answer && (
        <div class="panel">
          {!isAcross && <h3>{titles[0]}</h3>}
          <Changes rules={rules} known={known} />
          {isAcross ? <Across rows={rows} titles={titles} /> : <Differences row={known[0]!} />}
        </div>
      )}
      <Share shared={{ view: "rules", rules, ...(on !== "all" && sources[0]) }}>
        {on === "encounter" && paired && (
          <button disabled={run.stale} onClick={adopt}>
            {say("rules.adopt")}
          </button>
        )}
      </Share>
    </Split>
  );
}
