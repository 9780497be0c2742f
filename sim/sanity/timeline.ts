import type { Part } from "../effects/start.js";
import { sumUpBout } from "../rules/madness.js";
import type { Sheet } from "../rules/sheet.js";
import type { Trial } from "../rules/trial.js";
import type { Occasion, Timeline } from "../scenario/sanity.js";
import { IN_BOUT } from "../state/slots.js";
import { QuietScene, type QuietSurroundings } from "./quiet-scene.js";
import { dayOf, hourOf, passesMidnight } from "./time.js";
import { Visit } from "./visit.js";

/** One event, ready to be played. */
export interface TimelineEvent extends Occasion {
  /** Since the one before. */
  readonly hours: number;
  readonly isNewDay: boolean;
  /** One for each of those whom it befalls. */
  readonly visits: readonly Visit[];
}

/**
 * One timeline. It takes its characters as it finds them, in the middle of whatever day they are having: the hours
 * before and after it are the caller's. Its events are played in order, each once, so it keeps no place of its own.
 */
export class TimelineScene extends QuietScene {
  readonly events: readonly TimelineEvent[];
  /** For each character, the counters and `start` of one who takes its place. */
  private readonly welcomes: readonly (readonly Part[])[];

  constructor({ happenings, events }: Timeline, trial: Trial, party: readonly Sheet[], around: QuietSurroundings) {
    super(
      trial,
      party,
      around,
      happenings.some((happening) => "trigger" in happening && happening.trigger),
    );
    for (const one of happenings) if (one.type === "tome" && !one.study) trial.tome(one.tome.name);
    this.welcomes = this.characters.map((who) => (who.sheet.spec.replace ? this.openingOf([who], () => false) : []));
    const visits = happenings.map((happening) =>
      happening.who.map((name) => new Visit(happening, this.characterNamed(name))),
    );
    this.events = events.map(({ time, happening }, at) => {
      const before = events[at - 1]?.time ?? time;
      const hours = time - before;
      return { time, happening, hours, isNewDay: passesMidnight(before, hours), visits: visits[happening]! };
    });
    for (const event of this.events) trial.scoresheet.occasions += event.visits.length;
  }

  /** Takes in the replacement of the character at this place. */
  welcome(place: number): void {
    this.muster();
    for (const part of this.welcomes[place]!) part();
  }

  /** Brings the time up to that of an event. */
  reach(event: TimelineEvent): void {
    const { time, hours } = event;
    if (this.witness !== undefined) this.tellOfTime(event);
    if (hours > 0) this.hoursPass(time - hours, hours);
  }

  tellOfTime(event: TimelineEvent): void {
    const { time, hours } = event;
    if (hours > 0 || event === this.events[0]) this.witness!({ type: "hour", day: dayOf(time), hour: hourOf(time) });
  }
}

/** In a timeline a bout is over before the next event. */
export function endVisit({ who }: Visit): void {
  if (who.state[IN_BOUT] !== 0) sumUpBout(who);
}
