import { compile } from "../../sim/compile.js";
import { Sampler } from "../../sim/dice/sampler.js";
import type { TrialEvent } from "../../sim/events/trial.js";
import { playTrial, type Game } from "../../sim/rules/game.js";
import type { Scenario } from "../../sim/scenario/scenario.js";
import { namesOf } from "../../sim/suggest.js";
import { keepingLatest } from "./latest.js";
import { takeSparse, type Range } from "./play.js";
import type { SparseTally } from "./tally.js";

/** `beforehand` is for one whom the file's `now` has dead already. */
export type Manner = "outright" | "untended" | "despite first aid" | "beforehand";

/** When something happened. `scene` counts from 1 in a story, and is 0 elsewhere. An ambush is round 0. */
export interface When {
  readonly scene: number;
  /** Null outside the rounds of a fight or chase. */
  readonly round: number | null;
}

/** The blow that someone died of. `by` is empty where it came from nobody, and `with` too where it came before `now`. */
export interface FatalBlow extends When {
  readonly by: string;
  readonly with: string;
}

export interface Death extends FatalBlow {
  readonly who: string;
  readonly how: Manner;
}

/** `begins` is nobody's: the scene is played, and all of the party are still alive. Nothing else counts unless it does. */
export type Mishap =
  "begins" | "major wound" | "down" | "mad" | "shaken" | "flees" | "malfunction" | "unaware" | "spell";

/** Something that befell one of the party, or any foe of one name, by the end of a scene's first round. */
export interface EarlyEvent {
  readonly scene: number;
  readonly who: string;
  readonly what: Mishap;
}

export interface Inquest {
  readonly scenario: Scenario;
  readonly seed: number;
  readonly party: readonly string[];
}

/** How many trials had something, and in how many of those one of the party died. */
export interface Outcomes {
  happened: number;
  fatal: number;
}

export interface CauseCounts {
  readonly tally: SparseTally;
  /** Trials in which one of the party died. */
  readonly fatal: number;
  /** Only the party's have their scene and round. */
  readonly deaths: readonly (readonly [Death, number])[];
  readonly early: readonly (readonly [EarlyEvent, Outcomes])[];
}

const NO_BLOW: FatalBlow = { by: "", with: "", scene: 0, round: null };

/** "Ghoul 2" is a Ghoul. */
export function withoutNumber(name: string): string {
  return name.replace(/ [1-9]\d*$/, "");
}

function mishapIn(event: TrialEvent): Mishap | undefined {
  switch (event.type) {
    case "wound":
      return event.major ? "major wound" : undefined;
    case "falls":
      // The dying went down when they began to die.
      return event.how === "abandoned" || (event.how === "dead" && event.with === undefined) ? undefined : "down";
    case "subdued":
      return "down";
    case "bout":
      return "mad";
    case "involuntary":
      return "shaken";
    case "notices":
      return event.noticed ? undefined : "unaware";
    case "flees":
    case "malfunction":
    case "spell":
      return event.type;
    default:
      return undefined;
  }
}

/** What is known of one combatant. */
class Casualty {
  latest = NO_BLOW;
  /** The wound that left it dying, or killed it. */
  fatal = NO_BLOW;
  how: Manner = "beforehand";
  isDead = false;
  /** By entry, the last other one whose effect has set anything of its: a condition's harm is laid at that door. */
  readonly afflicters = new Map<string, string>();
  /** By scene. */
  readonly early: Partial<Record<Mishap, EarlyCount>>[] = [];

  constructor(
    readonly who: string,
    readonly isOurs: boolean,
  ) {}

  reset(): void {
    this.latest = this.fatal = NO_BLOW;
    this.how = "beforehand";
    this.isDead = false;
    if (this.afflicters.size > 0) this.afflicters.clear();
  }

  culprit(by: string, entry: string): string {
    return by === this.who ? (this.afflicters.get(entry) ?? by) : by;
  }
}

interface EarlyCount extends Outcomes {
  readonly event: EarlyEvent;
  /** It is among those of the trial under way. */
  isMet: boolean;
}

interface Affliction {
  readonly who: string;
  readonly entry: string;
  readonly by: string;
}

/** The conditions that a fight's `now` has someone bear, with the entries that declare them. */
function afflictionsIn(scenario: Scenario): Affliction[] {
  if (scenario.kind !== "combat") return [];
  const cast = scenario.sides.flatMap(({ members }) => members);
  const rules = [scenario.houseRules, ...cast.map(({ powers }) => powers), scenario.sceneRules].flatMap(
    (all) => all ?? [],
  );
  return cast.flatMap(({ name: who, now }) =>
    (now?.counters ?? []).flatMap(({ name, source }) => {
      const rule = rules.find(({ conditions }) => namesOf(conditions).includes(name));
      return rule && source !== undefined ? { who, entry: rule.name, by: source } : [];
    }),
  );
}

/** Follows the events of one trial after another. */
class Listener {
  private readonly casualties = new Map<string, Casualty>();
  private readonly counts = new Map<string, EarlyCount>();
  private readonly met: EarlyCount[] = [];
  private scene = 0;
  private round: number | null = null;
  private lastEarlyRound = Infinity;
  private isEarly = true;
  private hasBegun = false;
  private anyLost = false;
  private firing: { readonly who: string; readonly name: string } = { who: "", name: "" };

  constructor(
    private readonly party: readonly string[],
    private readonly afflicted: readonly Affliction[],
  ) {}

  begin(): void {
    for (const one of this.casualties.values()) one.reset();
    for (const { who, entry, by } of this.afflicted) this.casualty(who).afflicters.set(entry, by);
    this.anyLost = false;
    this.beginScene(0);
  }

  end(isFatal: boolean): void {
    for (const count of this.met.splice(0)) {
      count.happened++;
      count.fatal += +isFatal;
      count.isMet = false;
    }
  }

  /** Counting then starts afresh. */
  takeEarly(): CauseCounts["early"] {
    const met = [...this.counts.values()].filter(({ happened }) => happened > 0);
    const taken = met.map(({ event, happened, fatal }) => [event, { happened, fatal }] as const);
    for (const count of met) count.happened = count.fatal = 0;
    return taken;
  }

  casualty(who: string): Casualty {
    const { casualties } = this;
    return casualties.get(who) ?? casualties.set(who, new Casualty(who, this.party.includes(who))).get(who)!;
  }

  hear(event: TrialEvent): void {
    switch (event.type) {
      case "scene":
        return this.beginScene(event.number);
      case "skipped":
      case "party":
        return;
      case "round":
        this.round = event.round;
        if (this.lastEarlyRound === Infinity) this.lastEarlyRound = Math.max(1, event.round);
        this.isEarly &&= event.round <= this.lastEarlyRound;
        break;
      case "effect":
        this.firing = event;
        break;
      case "effect sets":
        if (event.who !== "" && event.who !== this.firing.who)
          this.casualty(event.who).afflicters.set(this.firing.name, this.firing.who);
        break;
      case "wound": {
        const one = this.casualty(event.who);
        one.latest = this.blow(one.culprit(event.by, event.with), event.with);
        break;
      }
      case "falls":
        this.noteFall(event);
        break;
      case "first aid":
        if (!this.casualty(event.patient).isDead) this.casualty(event.patient).how = "despite first aid";
        break;
      default:
    }
    if (!this.isEarly) return;
    if (!this.hasBegun) this.noteEarly("", "begins");
    this.hasBegun = true;
    const what = mishapIn(event);
    if (what && "who" in event) this.noteEarly(event.who, what);
  }

  private beginScene(scene: number): void {
    this.scene = scene;
    this.round = null;
    this.lastEarlyRound = Infinity;
    this.isEarly = !this.anyLost;
    this.hasBegun = false;
  }

  private blow(by: string, weapon: string): FatalBlow {
    return { by, with: weapon, scene: this.scene, round: this.round };
  }

  private noteFall({ who, how, by = "", with: effect }: Extract<TrialEvent, { type: "falls" }>): void {
    const one = this.casualty(who);
    // Where the lost are replaced, a name may die twice, and counts once.
    if (how === "unconscious" || one.isDead) return;
    one.isDead = how !== "dying";
    this.anyLost ||= one.isDead && one.isOurs;
    if (effect !== undefined || how === "killed" || how === "dying") {
      one.fatal = effect === undefined ? one.latest : this.blow(one.culprit(by, effect), effect);
      one.how = one.isDead ? "outright" : "untended";
    } else if (one.how === "beforehand") one.how = "untended";
  }

  private noteEarly(name: string, what: Mishap): void {
    const one = this.casualty(name);
    const count = ((one.early[this.scene] ??= {})[what] ??= this.countOf(one, what));
    if (!count.isMet) this.met.push(count);
    count.isMet = true;
  }

  private countOf({ who, isOurs }: Casualty, what: Mishap): EarlyCount {
    const { counts, scene } = this;
    const event = { scene, who: isOurs ? who : withoutNumber(who), what };
    const key = JSON.stringify(event);
    return counts.get(key) ?? counts.set(key, { event, isMet: false, happened: 0, fatal: 0 }).get(key)!;
  }
}

function compileListening({ scenario, seed, party }: Inquest): { listener: Listener; sampler: Sampler; game: Game } {
  const [listener, sampler] = [new Listener(party, afflictionsIn(scenario)), new Sampler(seed)];
  return { listener, sampler, game: compile(scenario, sampler, (event) => listener.hear(event)) };
}

const withListening = keepingLatest(compileListening);

/** Plays the very trials that a run counts, and listens. Who is dead is the scoresheet's to say, so the two agree. */
export function countCauses(inquest: Inquest, { first, last }: Range): CauseCounts {
  return withListening(inquest, ({ listener, sampler, game }) => {
    const mortals = game.scoresheet.measures
      .filter(({ name }) => name.startsWith("dead."))
      .map(({ name, reading, of }) => ({ one: listener.casualty(name.slice("dead.".length)), reading, of }));
    const deaths = new Map<string, [Death, number]>();
    let fatal = 0;
    for (let trial = first; trial <= last; trial++) {
      sampler.begin(trial);
      listener.begin();
      for (const { reading } of mortals) reading.last = -1;
      playTrial(game);
      let isFatal = false;
      for (const { one, reading, of } of mortals) {
        if (reading.last < 0 || of(reading.last) === 0) continue;
        countDeath(one, deaths);
        isFatal ||= one.isOurs && one.how !== "beforehand";
      }
      fatal += +isFatal;
      listener.end(isFatal);
    }
    const tally = { trials: last - first + 1, counts: [takeSparse(game)], squares: [] };
    return { tally, fatal, deaths: [...deaths.values()], early: listener.takeEarly() };
  });
}

function countDeath({ who, how, fatal, isOurs }: Casualty, deaths: Map<string, [Death, number]>): void {
  const { scene, round } = isOurs ? fatal : NO_BLOW;
  // No name that was typed holds a tab.
  const key = `${who}\t${fatal.by}\t${fatal.with}\t${how}\t${scene}\t${round}`;
  const known = deaths.get(key);
  if (known) known[1]++;
  else deaths.set(key, [{ who, by: fatal.by, with: fatal.with, how, scene, round }, 1]);
}
