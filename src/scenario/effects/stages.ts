import { nodesIn, Usage } from "../../../sim/effects/usage.js";
import type { Trigger } from "../../../sim/scenario/effect-words.js";
import type { Effect, Rule, Variable } from "../../../sim/scenario/effects.js";
import type { Scenario } from "../../../sim/scenario/scenario.js";
import type { Scene } from "../../../sim/scenario/story.js";
import { spelled } from "../../../sim/suggest.js";
import { findKey } from "../../text/keys.js";
import { placeOfEdit, type Edit } from "../edit/edit.js";
import { stepsOf } from "../edit/set-path.js";
import type { WrittenRule } from "../schema/rule-schema.js";
import type { Place } from "../source/place.js";
import { editEntries, entriesIn, hasEntry, type Listed, type RuleFiles } from "./entries.js";

// The lists of entries that belong to nobody: a scenario's house rules and scene rules, and those of a story's scenes.

/** Where things happen: a scenario of one kind, or one scene of a story. */
export interface Stage {
  readonly kind: Scene["kind"];
  readonly sides: readonly string[];
  /** For a story's scene. */
  readonly title?: string;
  readonly sceneRules?: readonly WrittenRule[];
}

export interface RuleList {
  readonly field: "houseRules" | "sceneRules";
  /** Its place among a story's scenes. */
  readonly scene?: number;
  readonly entries: readonly Listed[];
  readonly place: Place;
  /** Where it holds. */
  readonly stages: readonly Stage[];
}

const FIELDS = ["houseRules", "sceneRules"] as const;

const OF_ROUNDS: readonly Trigger[] = ["round start", "round end", "turn", "act", "action", "foe down"];
const OF_ATTACKS: readonly Trigger[] = ["targeted", "opposed", "deal damage", "hit", "disengage"];

function hasAny(stages: readonly Stage[], ...kinds: Scene["kind"][]): boolean {
  return stages.some(({ kind }) => kinds.includes(kind));
}

/** Why a trigger can fire on none of these stages, if it cannot. */
export function whyNever(trigger: Trigger, stages: readonly Stage[]): string | undefined {
  if (trigger === "rest") return hasAny(stages, "rest") ? undefined : "only a story has rests, in scenes of their own";
  if (hasAny(stages, "combat", "chase")) return undefined;
  if (OF_ROUNDS.includes(trigger)) return "only a fight or a chase has rounds, turns and foes";
  return OF_ATTACKS.includes(trigger) ? "only a fight or a chase has attacks" : undefined;
}

const BETWEEN_TURNS: readonly Trigger[] = ["start", "now", "round start", "round end", "rest"];

const OF_A_BLOW: readonly Trigger[] = ["opposed", "deal damage", "hit"];

function setsOthersActions(effect: Effect): boolean {
  const variables = nodesIn(effect).map(({ variable }) => variable as Variable | undefined);
  return variables.some((one) => one?.type === "own" && one.word === "actions" && one.who === "other");
}

/** What an effect that can fire says to no purpose on these stages, if anything. */
export function whyIdle(effect: Effect, stages: readonly Stage[]): string | undefined {
  const usage = new Usage([effect]);
  if (usage.changes.has("actions") && BETWEEN_TURNS.includes(effect.on))
    return `"actions" is set afresh as each turn begins, so to change it at "${effect.on}" does nothing. Use "on: turn"`;
  if (OF_A_BLOW.includes(effect.on) && setsOthersActions(effect) && !usage.mentions("fightingBack"))
    return '"other.actions" is set afresh as its turn begins, so this holds only for a blow that is struck back. To cost it a turn, set a condition with the effect { on: turn, do: actions = 0 }';
  const move = ["distance", "position"].find((word) => usage.changes.has(word));
  if (move && !hasAny(stages, "combat")) return `only in a fight does setting "${move}" move anyone`;
  if (usage.steps.has("revive") && !hasAny(stages, "combat")) return 'only in a fight does "revive" bring anyone back';
  if (
    usage.changes.has("mov") &&
    !["start", "now"].includes(effect.on) &&
    hasAny(stages, "chase") &&
    !hasAny(stages, "combat")
  )
    return 'paces are set as a chase starts, so a later change of "mov" slows nobody. Use "actions -= 1" at "on: turn"';
  if (hasAny(stages, "combat", "chase")) return undefined;
  if (usage.steps.has("trigger"))
    return 'only in a fight or a chase does this bring an object into sight. Give a "check" event its own "trigger"';
  if (effect.limit?.per === "round") return 'there are no rounds here, so "per round" counts for the whole scene';
  return usage.mentions("round") ? 'there are no rounds here, so "round" is always 0' : undefined;
}

/** For a path to one entry of these lists: the list's field, the scene as typed, and the steps from the entry's name on. */
function aimOf({ path }: Edit): { field: RuleList["field"]; scene?: string; steps: string[] } | undefined {
  const steps = stepsOf(path);
  const at = findKey(steps[0] ?? "", ["scenes"]) ? steps.findIndex((step) => findKey(step, ["sceneRules"])) : 0;
  const field = findKey(steps[at] ?? "", FIELDS) as RuleList["field"] | undefined;
  if (!field || at + 1 === steps.length) return undefined;
  return { field, steps: steps.slice(at + 1), ...(at > 0 && { scene: steps.slice(1, at).join(".") }) };
}

export function isOfEntry(edit: Edit): boolean {
  return aimOf(edit) !== undefined;
}

/** `sceneRules.NAME` means that entry in whichever scenes have it. */
function listsMeant(edit: Edit, lists: readonly RuleList[]): RuleList[] {
  const { field, scene, steps } = aimOf(edit)!;
  const isCalled = ({ scene: at, stages }: RuleList): boolean =>
    at !== undefined && (String(at) === scene || spelled(scene!, [stages[0]!.title ?? ""]) !== undefined);
  if (scene !== undefined) return lists.filter(isCalled);
  const alike = lists.filter((list) => list.field === field);
  const having = alike.filter(({ entries }) => hasEntry(entries, steps));
  return having.length > 0 ? having : alike.slice(0, 1);
}

/** `scenes` are the stages of a story, each of which has a list of its own. */
export function ruleListsOf(
  file: Partial<Record<RuleList["field"], readonly WrittenRule[]>>,
  { stages, isStory }: { readonly stages: readonly Stage[]; readonly isStory: boolean },
  edits: readonly Edit[],
  files: RuleFiles,
  root: Place,
): RuleList[] {
  const listAt = (place: Place, written?: readonly WrittenRule[]): Pick<RuleList, "place" | "entries"> => ({
    place,
    entries: entriesIn(written, files, place, "houseRules"),
  });
  const lists: RuleList[] = [
    ...FIELDS.map((field) => ({ field, stages, ...listAt(root.at(field), file[field]) })),
    ...(isStory ? stages : []).map((stage, scene): RuleList => {
      const list = listAt(root.at("scenes", scene, "sceneRules"), stage.sceneRules);
      return { field: "sceneRules", scene, stages: [stage], ...list };
    }),
  ];
  for (const edit of edits) {
    const meant = listsMeant(edit, lists);
    if (meant.length === 0)
      placeOfEdit(edit, root).refuse("there is no such scene. Give its title, or its number from 0.");
    for (const list of meant) {
      const where = { files, place: list.place, shelf: "houseRules" } as const;
      const entries = placeOfEdit(edit, root).attempt(() => editEntries(list.entries, aimOf(edit)!.steps, edit, where));
      if (entries) lists[lists.indexOf(list)] = { ...list, entries };
    }
  }
  return lists;
}

/** Puts the rules of each of `lists` into the scenario, before any that its goals have made. */
export function withRules(
  scenario: Scenario,
  lists: readonly RuleList[],
  rules: readonly (readonly Rule[])[],
): Scenario {
  return lists.reduce((whole, { field, scene }, at): Scenario => {
    const own = rules[at]!;
    if (own.length === 0) return whole;
    if (scene === undefined || whole.kind !== "story") return { ...whole, [field]: [...own, ...(whole[field] ?? [])] };
    const before = whole.scenes[scene]!;
    return {
      ...whole,
      scenes: whole.scenes.with(scene, { ...before, sceneRules: [...own, ...(before.sceneRules ?? [])] }),
    };
  }, scenario);
}
