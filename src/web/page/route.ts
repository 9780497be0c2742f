import { useEffect, useState } from "preact/hooks";
import { VIEWS, type View } from "../saved.js";
import { fromFragment, isLink } from "./link.js";
import type { Work } from "./work.js";

export interface Route {
  /** Undefined while a link is being read. */
  readonly view?: View;
  readonly badLink?: boolean;
}

/** Follows the address, and hands to `work` what a link in it holds. */
export function useRoute(work: Work): Route {
  const [route, setRoute] = useState<Route>({});

  function go(view: View, badLink = false): void {
    if (work.view !== view) work.dismiss();
    work.view = view;
    setRoute({ view, badLink });
  }

  async function follow(): Promise<void> {
    const { hash } = location;
    if (!isLink(hash)) return go(VIEWS.find((view) => hash === `#${view}`) ?? "duel");
    const shared = await fromFragment(hash);
    if (location.hash !== hash) return;
    // Without storage, the link stays in the address so that a reload opens it again.
    if (shared && work.arrive(shared)) history.replaceState(null, "", `#${shared.view}`);
    go(shared?.view ?? "duel", !shared);
  }

  useEffect(() => {
    addEventListener("hashchange", () => void follow());
    void follow();
  }, []);
  return route;
}
