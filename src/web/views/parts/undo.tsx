import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { usePage } from "../../page/context.js";

const ARROW = "M9 14 4 9l5-5M4 9h10.5a5.5 5.5 0 0 1 0 11H11";

export function UndoButtons(): JSX.Element {
  const { say, work } = usePage();
  useEffect(() => {
    addEventListener("keydown", (event) => {
      // A field that is being typed in has an undo of its own.
      const isTyping = (event.target as Element).matches("textarea, input:not([type]), .code");
      if (isTyping || !(event.ctrlKey || event.metaKey) || event.code !== "KeyZ") return;
      event.preventDefault();
      work.step(event.shiftKey ? "redo" : "undo");
    });
  }, []);
  return (
    <>
      {(["undo", "redo"] as const).map((direction) => (
        <button
          class={`quiet icon ${direction}`}
          aria-label={say(direction)}
          title={say(direction)}
          aria-disabled={!work.can(direction)}
          onClick={() => work.step(direction)}
        >
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d={ARROW} />
          </svg>
        </button>
      ))}
    </>
  );
}

/** Says what has just happened, and offers to undo a loss where the header's button may be out of sight. */
export function Toast(): JSX.Element {
  const { say, work } = usePage();
  const { notice } = work;
  return (
    <div role="status">
      {notice && (
        <div class="toast row">
          <p>{say(`notice.${notice.what}`, { name: notice.name })}</p>
          {["removed", "adopted", "ordered"].includes(notice.what) && work.can("undo") && (
            <button onClick={() => work.step("undo")}>{say("bringBack")}</button>
          )}
          <button class="quiet" aria-label={say("dismiss")} onClick={() => work.dismiss()}>
            ×
          </button>
        </div>
      )}
    </div>
  );
}
