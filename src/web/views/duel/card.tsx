import type { JSX } from "preact";
import { HARDLY_MATTERS } from "../../../../analysis/advice/card.js";
import { exactly } from "../../../../analysis/statistics/intervals.js";
import { present } from "../../../../reports/words.js";
import { usePage } from "../../page/context.js";
import type { DuelAnswer } from "../../worker/duel.js";
import { Table } from "../parts/charts.js";

/** The habit to keep, and where to leave it. */
export function CardTable({
  card,
  aim,
}: {
  readonly card: NonNullable<DuelAnswer["card"]>;
  readonly aim: string;
}): JSX.Element {
  const { words, say } = usePage();
  const { habit, stake, exceptions } = card;
  const rows = exceptions.map(({ hp, foeHp, majorWound, outnumbered, stake: gain }) => [
    ...[hp, foeHp].map((span) => [...new Set(span)].join("–")),
    present([
      majorWound !== undefined && say(`card.wound.${majorWound}`),
      outnumbered !== undefined && say(`card.pressed.${outnumbered}`),
    ]).join(", ") || "—",
    words.points(exactly(Number(gain.toFixed(3)))),
  ]);
  const isSlight = rows.length === 0 && stake < HARDLY_MATTERS;
  const notes = present([
    say("card.worth", { aim, chance: words.percent(card.chance) }),
    say("card.slight"),
    exceptions.some(({ outnumbered }) => outnumbered !== undefined) && say("card.pressure"),
    card.typical && say("card.typical"),
  ]);
  return (
    <div class="panel card">
      <h3>{say("card.title")}</h3>
      <p>{say(isSlight ? "card.either" : `card.habit.${habit}`, { count: rows.length })}</p>
      {rows.length > 0 && (
        <Table
          label={say("card.title")}
          head={(["own", "foe", "when", "gain"] as const).map((key) => say(`card.${key}`))}
          rows={rows}
        />
      )}
      <p class="small">{notes.join(" ")}</p>
    </div>
  );
}
