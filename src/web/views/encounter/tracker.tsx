// Following the fight that is on the table: wounds, and whose turn it is.
import type { JSX } from "preact";
import { LIMITS } from "../../../../sim/limits.js";
import { STATUSES } from "../../../../sim/scenario/position.js";
import { fieldsIn, textOf, valueOf, withFields, type Fields } from "../../form/entry.js";
import { atTurn, begun, marked, withEach } from "../../form/position.js";
import { useItem, usePage, type Page } from "../../page/context.js";
import type { Notice } from "../../page/work.js";
import type { Encounter } from "../../saved.js";
import type { Fighter } from "../../worker/cast.js";
import { Check, once, Select, Stepper } from "../parts/controls.js";

/** The fight is followed on a copy, so that the encounter stays as it was prepared. */
export function takeToTable(
  { work, words, say }: Page,
  fight: Encounter,
  notice: Notice = { what: "following" },
): void {
  const { value, linked } = work.current("encounter");
  const name = words.name(textOf(value.title)) || say("encounter.unnamed");
  const title = value.now ? value.title : say("table.copy", { name });
  work.hold("encounter");
  work.add("encounter", withFields(fight, { title, expect: undefined }), { linked, notice });
}

/** From the encounter itself and not the worker's answer, which lags behind quick taps. */
function standingsOf(encounter: Encounter): (fighter: Fighter) => Fields {
  const { sides } = withEach(encounter, (entry) => entry);
  return ({ side, place }) => fieldsIn(sides[side]?.[place]?.now);
}

function Row({ fighter, now, isActing }: { fighter: Fighter; now: Fields; isActing: boolean }): JSX.Element {
  const { work, words, say } = usePage();
  const [, , item] = useItem("encounter");
  const { side, place, maxHp, isRolled } = fighter;
  const name = words.name(fighter.name);
  const fixesHp = (change: Fields): boolean => isRolled && ("hp" in change || "status" in change);
  const mark = (change: Fields): void =>
    work.update(item, (encounter) =>
      withEach(encounter, (entry, own, at) =>
        own === side && at === place ? marked(fixesHp(change) ? { ...entry, hp: maxHp } : entry, change, maxHp) : entry,
      ),
    );
  const isOut = now.status !== undefined;
  return (
    <div class={`fighter ${isOut ? "out" : ""}`} role="group" aria-label={name} aria-current={isActing}>
      <b>
        {name} {isActing && <small>{say("table.acting")}</small>}
      </b>
      <div class="health">
        <Stepper
          bare
          label={say("table.hp")}
          value={now.hp}
          hint={now.status === "dying" || now.status === "dead" ? 0 : maxHp}
          least={0}
          most={maxHp}
          path={["sides", side, place, "now"]}
          set={(text) => mark({ hp: valueOf(text.split("/")[0]!) })}
        />
        <span>/ {maxHp}</span>
      </div>
      <div class="marks">
        {(["majorWound", "prone"] as const).map((key) => (
          <Check label={say(`field.${key}`)} checked={now[key]} set={(on) => mark({ [key]: on || undefined })} />
        ))}
        {!isOut && (
          <Check
            label={say("field.defences")}
            checked={now.defences}
            set={(on) => mark({ defences: on ? 1 : undefined })}
          />
        )}
        <Select
          label={say("field.status")}
          value={now.status}
          options={[["", say("status.up")], ...words.choices("status", STATUSES)]}
          set={(status) => mark({ status: status || undefined })}
        />
      </div>
    </div>
  );
}

export function Tracker({
  fighters,
  isPlayable,
}: {
  fighters?: readonly Fighter[];
  isPlayable: boolean;
}): JSX.Element | null {
  const page = usePage();
  const { work, words, say } = page;
  const [encounter, , item] = useItem("encounter");
  if (!encounter.now)
    return (
      <button disabled={!isPlayable} onClick={once(() => takeToTable(page, begun(encounter)))}>
        {say("table.begin")}
      </button>
    );
  if (!fighters) return null;
  const nowOf = standingsOf(encounter);
  const moment = fieldsIn(encounter.now);
  const round = Number(moment.round ?? 1);
  const actorsIn = (when: number): Fighter[] => fighters.filter((one) => !nowOf(one).status && one.arrives <= when);
  const acting = fighters.find(({ name }) => name === moment.turn) ?? actorsIn(round)[0];
  const go = (when: number, turn?: string): void => work.update(item, (fight) => atTurn(fight, when, turn));
  const next = actorsIn(round).find((one) => fighters.indexOf(one) > fighters.indexOf(acting!));
  return (
    <section class="panel form tracker" aria-label={say("table.title")}>
      <h2>{say("table.title")}</h2>
      <p class="small">{say("table.past")}</p>
      <div class="fields pair">
        <Stepper
          label={say("field.round")}
          value={moment.round}
          hint={1}
          least={1}
          most={LIMITS.rounds}
          set={(text) => go(Number.parseInt(text) || 1)}
        />
        <Select
          label={say("field.turn")}
          value={acting?.name}
          options={actorsIn(round).map(({ name }) => [name, words.name(name)])}
          set={(turn) => go(round, turn)}
        />
      </div>
      <button class="main" onClick={() => (next ? go(round, next.name) : go(round + 1))}>
        {say(next ? "table.nextTurn" : "table.nextRound")}
      </button>
      {fighters.map((fighter) => (
        <Row key={fighter.name} fighter={fighter} now={nowOf(fighter)} isActing={fighter === acting} />
      ))}
    </section>
  );
}
