import { grouped, LIMITS } from "../../../sim/limits.js";
import { dayOf, HOURS_A_DAY } from "../../../sim/sanity/time.js";
import { endOf, type Scene, type StoryChase } from "../../../sim/scenario/story.js";
import type { Player } from "../cast/cast.js";
import { LAST_DAY } from "../timeline/event-schema.js";
import { TOO_MANY } from "../timeline/repeats.js";
import { buildStoryChase } from "./chase.js";
import { buildFight, isForTheCaught, type Pursued } from "./fight.js";
import { buildEvents, buildRest } from "./quiet.js";
import { kindOfScene } from "./scene-schema.js";
import { checkTactics, warnIfNobodyFlees } from "./slips.js";
import type { Company, Draft, Telling } from "./telling.js";

type Untimed = Omit<Draft, "time">;
type Built = { readonly scene: Scene; readonly company?: Company | Pursued };

function buildScene(draft: Draft, before: Built | undefined, telling: Telling): Built {
  const company = before?.company;
  switch (kindOfScene(draft.written)) {
    case "combat":
      return buildFight(draft, company && "weRan" in company ? company : undefined, telling);
    case "chase": {
      const built = buildStoryChase(draft, company && "weRan" in company ? undefined : company, telling);
      if (before?.scene.kind === "combat") warnIfNobodyFlees(before.scene, built.scene, draft.place);
      return built;
    }
    case "sanity":
      return { scene: buildEvents(draft, telling) };
    default:
      return { scene: buildRest(draft, telling) };
  }
}

/** Those who are caught fight: in the next scene if that is their fight, and else at once, unless `onCatch` is given. */
function withFight(
  chase: StoryChase,
  company: Pursued,
  draft: Draft,
  next: Untimed | undefined,
  telling: Telling,
): Scene {
  const isNext =
    next && kindOfScene(next.written) === "combat" && isForTheCaught({ ...draft, ...next }, company, telling);
  if (isNext || draft.written.onCatch) return chase;
  const { onDefeat, tactics: { plan: _, ...tactics } = {} } = draft.written;
  const written = { who: ["caught"], onDefeat, tactics };
  return { ...chase, fight: buildFight({ ...draft, written, lists: new Map() }, company, telling).scene };
}

function checkSize(scenes: readonly Scene[], { place }: Draft): void {
  const events = scenes.reduce((sum, scene) => sum + (scene.kind === "sanity" ? scene.events.length : 0), 0);
  if (events > LIMITS.events) place.refuse(TOO_MANY);
  if (dayOf(endOf(scenes.at(-1)!)) > LAST_DAY) place.refuse(`this runs past the limit of ${grouped(LAST_DAY)} days.`);
  place.findings.settle();
}

/** A story begins as day 1 does. */
export function buildScenes(drafts: readonly Untimed[], telling: Telling): Scene[] {
  const scenes: Scene[] = [];
  const parts = new Map<Player, Scene[]>();
  let before: Built | undefined;
  for (const [at, untimed] of drafts.entries()) {
    const leadsToChase = at + 1 < drafts.length && kindOfScene(drafts[at + 1]!.written) === "chase";
    const draft = { ...untimed, leadsToChase, time: before ? endOf(before.scene) : HOURS_A_DAY };
    before = buildScene(draft, before, telling);
    const { scene, company } = before;
    // A story that is only a chase ends at the catch, as that chase alone would.
    const goesOn = scene.kind === "chase" && drafts.length > 1;
    const whole = goesOn ? withFight(scene, company as Pursued, draft, drafts[at + 1], telling) : scene;
    scenes.push(whole);
    checkSize(scenes, draft);
    const acts = whole.kind === "chase" && whole.fight ? [whole, whole.fight] : [whole];
    for (const player of [...(company?.ours ?? []), ...(company?.theirs ?? [])])
      parts.set(player, [...(parts.get(player) ?? []), ...acts]);
  }
  for (const [player, own] of parts) checkTactics(player, own, telling);
  return scenes;
}
