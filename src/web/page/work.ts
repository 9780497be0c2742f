import { useEffect, useState } from "preact/hooks";
import { exampleAt } from "../examples.js";
import { encounterShape, PARTS, sharedShape, VIEWS, type Saved, type Shared, type View } from "../saved.js";
import { fromFragment, isLink } from "./link.js";
import { recall, store } from "./storage.js";

function ownWork(): Saved {
  const { file, text } = exampleAt("bad-night.yaml")!;
  const starters: Saved = {
    duel: {
      brawl: "50",
      dodge: "40",
      hp: "12",
      weapon: "unarmed",
      foe: "cultist",
      paste: "",
      pick: 0,
      goal: "win",
      rounds: "3",
    },
    encounter: encounterShape.parse(exampleAt("crypt.yaml")!.data),
    rules: { on: "encounter", flips: { initiative: "skill" } },
    editor: { file, text },
  };
  const stored = VIEWS.map((part) => [part, recall<unknown>("localStorage", part, PARTS[part]) ?? starters[part]]);
  return Object.fromEntries(stored) as Saved;
}

export interface Work {
  /** Undefined while a link is being read. */
  readonly view: View | undefined;
  readonly saved: Saved;
  /** The view shows what came by a link. That lies over the user's own work, in this tab alone, until kept or left. */
  readonly linked: boolean;
  readonly badLink: boolean;
  /** How many links have been opened. */
  readonly arrivals: number;
  readonly change: <Part extends View>(part: Part, value: Saved[Part]) => void;
  readonly endVisit: (keep: boolean) => void;
}

export function useWork(): Work {
  const [own, setOwn] = useState(ownWork);
  const [visit, setVisit] = useState(() => recall("sessionStorage", "visit", sharedShape));
  const [place, setPlace] = useState<{ view?: View; badLink?: boolean }>({});

  const [arrivals, setArrivals] = useState(0);

  function visiting(shared: Shared | undefined): boolean {
    setVisit(shared);
    return store("sessionStorage", "visit", shared);
  }

  function keep<Part extends View>(part: Part, value: Saved[Part]): void {
    setOwn((before) => ({ ...before, [part]: value }));
    store("localStorage", part, value);
  }

  async function arrive(): Promise<void> {
    const { hash } = location;
    if (!isLink(hash)) return setPlace({ view: VIEWS.find((view) => hash === `#${view}`) ?? "duel" });
    const shared = await fromFragment(hash);
    if (location.hash !== hash) return;
    // Without storage, the link stays in the address so that a reload opens it again.
    if (shared && visiting(shared)) history.replaceState(null, "", `#${shared.view}`);
    setArrivals((count) => count + 1);
    setPlace({ view: shared?.view ?? "duel", badLink: !shared });
  }

  useEffect(() => {
    addEventListener("hashchange", () => void arrive());
    void arrive();
  }, []);

  return {
    view: place.view,
    arrivals,
    badLink: place.badLink ?? false,
    linked: VIEWS.some((part) => visit?.[part] && (part === place.view || (place.view === "rules" && part !== "duel"))),
    saved: Object.fromEntries(VIEWS.map((part) => [part, visit?.[part] ?? own[part]])) as Saved,
    change: (part, value) => (visit?.[part] ? void visiting({ ...visit, [part]: value }) : keep(part, value)),
    endVisit(kept) {
      for (const part of VIEWS) if (kept && visit?.[part]) keep(part, visit[part]);
      visiting(undefined);
    },
  };
}
