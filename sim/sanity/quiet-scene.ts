import { SceneEffects, type SceneRules } from "../effects/attach.js";
import { counterParts, startParts, type Part } from "../effects/start.js";
import type { Character } from "../rules/character.js";
import { Scene } from "../rules/scene.js";
import type { Sheet } from "../rules/sheet.js";
import type { Trial } from "../rules/trial.js";
import { passesMidnight, passHours } from "./time.js";

export interface QuietSurroundings extends Omit<SceneRules, "maddens"> {
  /** Whether this is the first scene that it is in. */
  readonly isNew: (who: Character) => boolean;
  /** What effects call them all, where that is not "party". */
  readonly side?: string;
}

/** The party alone, with hours in place of rounds: a timeline or a rest. */
export class QuietScene extends Scene {
  readonly effects: SceneEffects;
  /** Counters, `start` and `now`. */
  readonly opening: readonly Part[];
  /** Whether anyone may be hurt or put out in it, the cost of spells aside. */
  readonly wounds: boolean;

  constructor(
    trial: Trial,
    party: readonly Sheet[],
    private readonly around: QuietSurroundings,
    maddens: boolean,
  ) {
    const sheets = new Map(party.map((sheet) => [sheet.spec, sheet]));
    super(trial, trial.rules, [{ name: around.side ?? "party", members: [...sheets.keys()] }], (spec) =>
      sheets.get(spec)!,
    );
    const effects = (this.effects = new SceneEffects(this, { ...around, maddens }));
    this.uses.choices = this.uses.troubles = effects.any;
    this.uses.shocks = effects.usage.steps.has("shock");
    this.wounds =
      ["hurt", "exit"].some((step) => effects.usage.steps.has(step)) ||
      party.some(({ spec: { now } }) => (now?.hp ?? now?.status) !== undefined);
    this.opening = this.openingOf([this.keeper, ...this.characters]);
    trial.state.setUp(() => this.muster());
  }

  openingOf(starters: readonly Character[], isNew = this.around.isNew): Part[] {
    const { effects } = this;
    // One who is elsewhere comes to no harm by its `start`, and needs it for its `now` to be laid over.
    const placed = starters.filter((who) => who.spec.now && isNew(who));
    const begins = (who: Character): boolean => who.isUp || placed.includes(who);
    return [...counterParts(effects, starters), ...startParts(this, effects, starters, begins, isNew)];
  }

  /** So many hours pass for all, starting at the time `from`. */
  hoursPass(from: number, hours: number): void {
    const { characters } = this;
    for (let at = 0; at < characters.length; at++) passHours(characters[at]!, hours, passesMidnight(from, hours));
  }
}
