import { average, maximum } from "../dice/dice.js";
import type { Character } from "../rules/character.js";
import { frighten } from "../rules/madness.js";
import { canBeShaken, Horror } from "../rules/sanity.js";
import type { Scene } from "../rules/scene.js";
import { SAN, type CharacterSlot } from "../state/slots.js";
import { Lifetime } from "../state/state.js";

function dreadfulness({ spec }: Character): number {
  const { passed, failed } = spec.sanityLoss!;
  return 1000 * maximum(failed) + average(failed) + average(passed);
}

/** What one character has to look at. */
export class Sight {
  private readonly horrors: readonly Horror[];
  /** How many kinds are no worse than each. */
  private readonly ranks: readonly number[];
  /** The rank of the worst that it has seen here. */
  private readonly seen: CharacterSlot | undefined;

  constructor(
    readonly viewer: Character,
    /** The worst first. Any of them may be absent. */
    private readonly monsters: readonly Character[],
    hasArrivals: boolean,
  ) {
    const { trial } = viewer;
    const kinds = [...new Set(monsters.map(dreadfulness))];
    this.horrors = monsters.map(({ spec }) => new Horror(spec.sanityLoss!, true, trial.familiarity(spec.creature)));
    this.ranks = monsters.map((one) => kinds.length - kinds.indexOf(dreadfulness(one)));
    this.seen = hasArrivals ? trial.slot("worst seen", Lifetime.Scene) : undefined;
  }

  /** One check, for the worst in sight. Ruling: one that arrives calls for another only if it is worse still. */
  behold(already = false): void {
    const { viewer, monsters, seen } = this;
    let worst = 0;
    while (worst < monsters.length && !monsters[worst]!.isUp) worst++;
    if (worst === monsters.length || !viewer.isUp || viewer.state[SAN] === 0) return;
    if (seen !== undefined && viewer.state[seen] >= this.ranks[worst]!) return;
    if (seen !== undefined) viewer.state[seen] = this.ranks[worst]!;
    if (already) return;
    viewer.witness?.({ type: "sees", who: viewer.name, what: monsters[worst]!.name });
    frighten(viewer, this.horrors[worst]!);
  }
}

export function sightsIn({ characters }: Scene): Sight[] {
  const all = characters.filter(({ spec }) => spec.sanityLoss).toSorted((a, b) => dreadfulness(b) - dreadfulness(a));
  const hasArrivals = characters.some(({ spec }) => spec.arrives !== undefined);
  return characters.flatMap((viewer) => {
    const monsters = all.filter(({ side }) => side !== viewer.side);
    return canBeShaken(viewer.spec) && monsters.length > 0 ? new Sight(viewer, monsters, hasArrivals) : [];
  });
}
