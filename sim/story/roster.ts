import type { Character } from "../rules/character.js";
import { keepAway } from "../rules/exit.js";
import { Sheet } from "../rules/sheet.js";
import type { Trial } from "../rules/trial.js";
import type { Combatant } from "../scenario/combatant.js";
import { Status } from "../state/values.js";
import { EXIT, Exit, Member } from "./member.js";

/** One who may be in one fight or chase. */
export interface Entrant {
  readonly member: Member;
  /** Whether it is on the party's side. */
  readonly ours: boolean;
  /** How the scene before must have left it; undefined where that does not matter. */
  readonly needs: Exit | undefined;
  /** Settled as the scene begins. */
  isThere: boolean;
  /** Whether any later scene has it. */
  goesOn: boolean;
}

/** Who is in one fight or chase: the party, those carried over from the scene before, and newcomers. */
export class Roster {
  /** In the order of the scene's characters. */
  readonly entrants: Entrant[] = [];

  constructor(
    private readonly trial: Trial,
    private readonly party: readonly Member[],
    private readonly carried: readonly Member[],
  ) {}

  /** `needs` is asked of those who were in the story before this scene. */
  add(spec: Combatant, ours: boolean, needs: (inParty: boolean) => Exit | undefined): void {
    const known = [...this.party, ...this.carried].find(({ name }) => name === spec.name);
    const member = known ?? new Member(new Sheet(spec, this.trial), false, this.trial);
    this.entrants.push({ member, ours, needs: known && needs(known.inParty), isThere: false, goesOn: member.inParty });
  }

  readonly sheetOf = ({ name }: Combatant): Sheet =>
    this.entrants.find(({ member }) => member.name === name)!.member.sheet;

  /** For the next scene to carry on with. */
  named(names: readonly string[]): Member[] {
    const named = this.entrants.filter(({ member }) => names.includes(member.name));
    for (const entrant of named) entrant.goesOn = true;
    return named.map(({ member }) => member);
  }

  enter(): void {
    const { entrants, party } = this;
    for (let at = 0; at < entrants.length; at++) {
      const entrant = entrants[at]!;
      const { member, needs } = entrant;
      entrant.isThere = member.isInStory && (needs === undefined || member.state[EXIT] === needs);
      if (!entrant.isThere) keepAway(member.sheet);
      member.state[EXIT] = Exit.Out;
    }
    for (let at = 0; at < party.length; at++) party[at]!.state[EXIT] = Exit.Out;
  }

  get hasInvestigator(): boolean {
    return this.entrants.some(({ isThere, member }) => isThere && member.inParty);
  }

  /** Whether the party's side, or else any other, has anyone on its feet. */
  stands(ours: boolean): boolean {
    return this.entrants.some((entrant) => entrant.ours === ours && entrant.member.status === Status.Up);
  }

  /** Once each one's exit is settled. */
  leave(characters: readonly Character[]): void {
    const { entrants } = this;
    for (let at = 0; at < entrants.length; at++) {
      const { member, isThere, goesOn } = entrants[at]!;
      if (goesOn) member.endScene(characters[at]!.weapons, isThere);
    }
  }
}
