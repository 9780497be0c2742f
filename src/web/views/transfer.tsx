// How a scenario gets into the page and out of it: by file and by link.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { usePage } from "../page/context.js";
import { toFragment } from "../page/link.js";
import type { Shared } from "../saved.js";

export function FileButton({
  label,
  use,
}: {
  readonly label: string;
  readonly use: (files: File[]) => void;
}): JSX.Element {
  const chosen = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    use([...(input.files ?? [])]);
    input.value = "";
  };
  return (
    <label class="button">
      {label}
      <input class="unseen" type="file" onChange={chosen} />
    </label>
  );
}

/** The props that let files be dropped on an element. */
export function dropping(use: (files: File[]) => void): Record<"onDragOver" | "onDrop", (event: DragEvent) => void> {
  const withFiles = (then?: typeof use) => (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    then?.([...event.dataTransfer.files]);
  };
  return { onDragOver: withFiles(), onDrop: withFiles(use) };
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The link is also shown, since the clipboard is not always allowed. It goes once it is out of date. */
export function Share({
  shared,
  children,
}: {
  readonly shared: Shared;
  readonly children?: ComponentChildren;
}): JSX.Element {
  const { words } = usePage();
  const [made, setMade] = useState<{ link: string; copied: boolean; of: string }>();
  const local = location.protocol === "file:" || /^(127\.0\.0\.1|localhost)$/.test(location.hostname);
  async function copy(): Promise<void> {
    const link = location.href.replace(/#.*/, "") + (await toFragment(shared));
    const copied = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    setMade({ link, copied, of: JSON.stringify(shared) });
  }
  return (
    <div class="share">
      <div class="row">
        <button onClick={() => void copy()}>{words.link.copy}</button>
        {children}
      </div>
      <div role="status">
        {made && made.of === JSON.stringify(shared) && (
          <label>
            <span>
              {made.copied ? words.link.copied : words.link.copyByHand}
              {local && ` ${words.link.local}`}
            </span>
            <input readOnly value={made.link} onFocus={({ currentTarget }) => currentTarget.select()} />
          </label>
        )}
      </div>
    </div>
  );
}
