import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { PLAN_GOALS, type PlanGoal } from "../../../../analysis/plan/plan.js";
import { COLOURS } from "../../../../reports/charts/theme.js";
import { useItem, usePage } from "../../page/context.js";
import { useRun } from "../../page/run.js";
import type { Encounter } from "../../saved.js";
import { phraseWords } from "../../words/plan.js";
import type { PlanAnswer } from "../../worker/plan.js";
import { Bars } from "../parts/charts.js";
import { Select } from "../parts/controls.js";
import { Aside } from "../parts/outcome.js";

function Plan({ plan, headline }: Pick<PlanAnswer, "headline"> & { plan: PlanAnswer["plans"][number] }): JSX.Element {
  const { work, words, say } = usePage();
  const [, , item] = useItem("encounter");
  const { aim, grade, metrics, briefings, encounter } = plan;
  const bars = headline.map((metric, at) => ({
    label: words.metric(metric),
    chance: metrics[metric]!,
    colour: at === 0 ? COLOURS.blue : COLOURS.vermilion,
  }));
  return (
    <article class="form">
      <h3>
        {say(`plan.aim.${aim}`)} · {say(`grade.${grade}`)}
      </h3>
      <Bars bars={bars} />
      <ul class="changes">
        {briefings.map(({ whom, isAll, phrases }) => (
          <li>
            <b>{isAll ? say("plan.everyone") : whom.map(words.name).join(", ")}:</b>{" "}
            {phrases.map((phrase) => phraseWords(phrase, words)).join("; ")}.
          </li>
        ))}
      </ul>
      {aim !== "written" && (
        <button onClick={() => work.update(item, () => encounter, { what: "ordered" })}>{say("plan.use")}</button>
      )}
    </article>
  );
}

export function Plans({ encounter }: { readonly encounter?: Encounter }): JSX.Element {
  const { words, say } = usePage();
  const [goal, setGoal] = useState<PlanGoal>("balanced");
  const run = useRun("plan", encounter && { encounter, goal });
  const { answer } = run;
  return (
    <>
      <Select
        label={say("plan.goal")}
        value={goal}
        options={words.choices("plan.aim", PLAN_GOALS)}
        set={(chosen) => setGoal(chosen as PlanGoal)}
      />
      <Aside run={run} method={answer && words.method(answer)}>
        {run.status === "running" && <b>{say("plan.searching")}</b>}
        {answer?.plans.map((plan) => (
          <Plan plan={plan} headline={answer.headline} />
        ))}
        {run.status === "done" && <p class="small">{say("plan.key")}</p>}
      </Aside>
    </>
  );
}
