import type { TacticsEntry } from "../../../sim/catalog/entry.js";
import { natureOf } from "../../../sim/catalog/natures.js";
import { habitsOf, habitsOnTheRun } from "../../../sim/catalog/styles.js";
import { nodesIn } from "../../../sim/effects/usage.js";
import type { Track } from "../../../sim/scenario/chase.js";
import type { Side } from "../../../sim/scenario/combat.js";
import type { Combatant } from "../../../sim/scenario/combatant.js";
import { BEST, type Style } from "../../../sim/scenario/tactics.js";
import type { Player } from "./cast.js";
import { buildTactics, tacticsOf, type WrittenTactics } from "./tactics.js";

/** Its own, or else the scenario's. Undefined for plain play. */
export function styleOf({ tactics }: Combatant, common: Style | undefined): Exclude<Style, "plain"> | undefined {
  const style = tactics.style ?? common;
  return style === "plain" ? undefined : style;
}

/** Habits are read as if they had been written, under all that was. */
function withHabits(one: Combatant, { entry, rulebook, place }: Player, habits: TacticsEntry): Combatant {
  const written = tacticsOf(entry);
  const unstated = Object.entries(habits).filter(([field]) => field === "plan" || !Object.hasOwn(written, field));
  const own = Object.fromEntries(unstated) as WrittenTactics;
  const built = buildTactics(
    own,
    one,
    { names: [habits.shield ?? [], habits.singleOut ?? []].flat(), rulebook },
    place.at("tactics", "style"),
  );
  const said = new Set(one.tactics.plan.map(({ action }) => JSON.stringify(action)));
  const plan = [...one.tactics.plan, ...built.plan.filter(({ action }) => !said.has(JSON.stringify(action)))];
  const fields = Object.entries(built).filter(([field]) => Object.hasOwn(own, field));
  return { ...one, tactics: { ...one.tactics, ...Object.fromEntries(fields), plan } };
}

export interface StyledFight {
  readonly style: Style | undefined;
  /** Flight is pursued, so that each one's nature says whether it pursues. */
  readonly isPursued: boolean;
  /** Some rule can decide the fight. */
  readonly hasStakes: boolean;
  /** Those whom a goal names: to be felled, or kept standing. */
  readonly marks: readonly string[];
  readonly keepers: readonly string[];
  /** The side whose clock runs out first. */
  readonly ahead: string | undefined;
}

export function withStyles(sides: readonly Side[], players: readonly Player[], fight: StyledFight): Side[] {
  const styled = (self: Combatant, side: Side): Combatant => {
    const player = players.find(({ name }) => name === self.name)!;
    const style = styleOf(self, fight.style);
    const hunts = fight.isPursued && natureOf(self).pursues && !side.members.some(({ hero }) => hero);
    const nature = hunts ? { pursues: true } : {};
    if (!style) return withHabits(self, player, nature);
    const { weapon = BEST, maneuver = "none" } = tacticsOf(player.entry);
    const habits = habitsOf(style, {
      self,
      friends: side.members,
      foes: sides.flatMap((other) => (other === side ? [] : other.members)),
      marks: fight.marks.filter((mark) => !side.members.some(({ name }) => name === mark)),
      hasErrand: fight.hasStakes || sides.some(({ goal }) => goal),
      hasTime: !fight.hasStakes && side.goal !== undefined && "holdOut" in side.goal,
      isAhead: fight.ahead === side.name,
      keepsClock: fight.keepers.includes(self.name),
      isBidden: weapon !== BEST || maneuver !== "none",
      actions: (self.powers ?? []).flatMap(({ name }) => (player.rulebook.actionsOf(self.name).get(name) ? name : [])),
    });
    return withHabits(self, player, { style, ...habits, ...nature });
  };
  return sides.map((side) => ({ ...side, members: side.members.map((one) => styled(one, side)) }));
}

/** Whether any of these rules has a `win` step. That of one who vanishes with its prey gives nobody an errand. */
export function canWin(rules: unknown): boolean {
  const effects = nodesIn(rules).flatMap((node) => ("on" in node ? [nodesIn(node)] : []));
  return effects.some(
    (steps) => steps.some(({ step }) => step === "win") && !steps.some(({ how }) => how === "vanished"),
  );
}

export function withStyleOnTheRun(player: Player, common: Style | undefined, track: Track): Combatant {
  const { combatant } = player;
  const style = styleOf(combatant, common);
  return style ? withHabits(combatant, player, { style, ...habitsOnTheRun(style, combatant, track) }) : combatant;
}
