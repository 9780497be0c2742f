import { advise, withGoal, type AdviceResult, type Goal } from "../../../analysis/advice/advise.js";
import { cardRules, type CardRules } from "../../../analysis/advice/card-rules.js";
import type { Card } from "../../../analysis/advice/card.js";
import { weigh } from "../../../analysis/advice/weigh.js";
import type { Estimate } from "../../../analysis/metrics/result.js";
import type { Question } from "../../../analysis/policy/question.js";
import { defending, type Choice } from "../../../analysis/policy/recast.js";
import type { Executor } from "../../../analysis/sampling/executor.js";
import type { Difference } from "../../../analysis/statistics/difference.js";
import type { CombatantEntry } from "../../../sim/catalog/entry.js";
import type { CombatScenario } from "../../../sim/scenario/combat.js";
import { ADVICE_TRIALS } from "../../api/options.js";
import { quickDraft, type QuickDuel } from "../../api/quick-duel.js";
import type { Note } from "../../import/notes.js";
import { readPaste } from "../../import/read.js";
import { viewOf, type CombatantView } from "../../import/view.js";
import { inFull, nameOf, weaponName, weaponsOf, withFields, withInner, withWeapons } from "../form/entry.js";
import { understoodEntry } from "../form/understood.js";
import type { Entry, Rules } from "../saved.js";
import { elsewhere, type Engines } from "./pool.js";
import { withTried } from "./tried.js";

export interface DuelQuestion {
  readonly self: Omit<QuickDuel, "against" | "foeHp">;
  /** The damage bonus, where there is one. */
  readonly db?: string;
  /** A name from the catalogue, or a paste and the place in it of the one meant. */
  readonly against: string | { readonly paste: string; readonly pick: number };
  /** These three are the foe's own where they are left out. */
  readonly foeHp?: number;
  readonly foeHpLeft?: number;
  readonly foeWeapon?: string;
  readonly preset: string;
  readonly houseRules?: Rules;
  readonly goal: Goal;
}

interface Verdict {
  readonly chances: Readonly<Record<Choice, Estimate>>;
  /** Dodging's chance, less that of fighting back. */
  readonly edge: Difference;
}

export interface DuelAnswer extends Verdict {
  readonly question: DuelQuestion;
  readonly foe: CombatantView;
  /** The foe's own melee weapons. */
  readonly weapons: readonly string[];
  /** Everyone in the paste. */
  readonly names: readonly string[];
  readonly notes: readonly Note[];
  /** Missing from a rough answer, whose chances are those of keeping to one defence and not of this attack's. */
  readonly advice?: AdviceResult;
  readonly card?: CardRules & Pick<Card, "chance" | "typical">;
}

const ROUGH = { seed: 1, trials: 1_000 };
/** A rough answer that the true one follows at once would only flicker. */
const PATIENCE_MS = 140;

/** A hardy foe takes seconds to solve, and a few trials give an idea at once. */
async function roughly(question: Question, executor: Executor): Promise<Verdict> {
  const ways = (["fight-back", "dodge"] as const).map((choice) => defending(question.scenario, question.who, choice));
  const [fighter, dodger] = await weigh({ question, sampling: ROUGH, executor }, ways);
  return { chances: { dodge: dodger!.played.chance, "fight-back": fighter!.played.chance }, edge: dodger!.edge };
}

/** A weapon from the catalogue is wielded with the skill of the foe's own first. */
function armed(foe: Entry, name: string | undefined): Entry {
  if (!name) return foe;
  const weapons = weaponsOf(foe);
  const skill = weapons.map(inFull).find(({ range }) => range === undefined)?.skill ?? "brawl";
  const chosen = weapons.find((weapon) => weaponName(weapon) === name) ?? { use: name, skill };
  const rearmed = withWeapons(foe, [chosen, ...weapons.filter((weapon) => weapon !== chosen)]);
  return withInner(rearmed, "tactics", { weapon: name });
}

function meleeOf({ self, db, foeHp, foeHpLeft, preset, houseRules }: DuelQuestion, foe: Entry): CombatScenario {
  const whole = foeHp === undefined ? foe : withInner({ ...foe, hp: foeHp }, "now", { hp: undefined });
  const draft = quickDraft({ ...self, foeHp: foeHpLeft, against: whole as CombatantEntry });
  const edits = [{ path: "rules", value: preset }, ...(db ? [{ path: "Investigator.db", value: db }] : [])];
  return (houseRules ? withTried(draft, houseRules, [], edits) : draft.resolve(edits)).scenario as CombatScenario;
}

export async function* duel(question: DuelQuestion, lent: Engines): AsyncGenerator<DuelAnswer> {
  const { against, goal } = question;
  const isNamed = typeof against === "string";
  const read = isNamed ? { entries: [against], notes: [] } : readPaste(against.paste, { now: true });
  const entries = read.entries.map((entry) => withFields(understoodEntry(entry), { count: undefined }));
  const foe = entries[isNamed ? 0 : against.pick] ?? entries[0]!;
  const melee = meleeOf(question, armed(foe, question.foeWeapon));
  const [self, other] = melee.sides.map(({ members }) => members[0]!);
  const known = {
    question,
    foe: { ...viewOf(other!), name: nameOf(foe) || other!.name },
    weapons: weaponsOf(foe).flatMap((weapon) => (inFull(weapon).range === undefined ? weaponName(weapon) : [])),
    names: entries.map(nameOf),
    notes: read.notes.filter(({ who }) => who === undefined || who === foe.name),
  };
  const request = { ...goal, who: self!.name, extras: "card" } as const;
  const scenario = withGoal(melee, request);
  const wants = goal.goal === "alive" ? "alive" : "win";
  const patience = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const sampling = { ...ROUGH, trials: ADVICE_TRIALS };
  const advising = lent((executor) => advise(scenario, request, sampling, elsewhere(executor)), 0);
  const [isPrompt, rough] = await Promise.all([
    Promise.race([advising, patience]),
    lent((executor) => roughly({ scenario, who: request.who, wants }, executor), 0),
  ]);
  if (!isPrompt) yield { ...known, ...rough };
  const { card, ...advice } = await advising;
  const { edge, defences } = advice.moment;
  const chances = Object.fromEntries(defences.map((defence) => [defence.do, defence.chance])) as Verdict["chances"];
  yield {
    ...known,
    chances,
    edge,
    advice,
    card: card && { ...cardRules(card), chance: card.chance, typical: card.typical },
  };
}
