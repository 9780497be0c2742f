// How a scenario gets into the page and out of it: by file and by link.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { usePage } from "../../page/context.js";
import { toFragment } from "../../page/link.js";
import type { Shared } from "../../saved.js";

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

/** Safari allows a write only within the click itself, so the clipboard is handed the promise of the text. */
async function toClipboard(text: Promise<string>): Promise<void> {
  if (typeof ClipboardItem === "undefined") return navigator.clipboard.writeText(await text);
  const blob = text.then((made) => new Blob([made], { type: "text/plain" }));
  return navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
}

/** The link is also shown, since the clipboard is not always allowed. It goes once it is out of date. */
export function Share({
  shared,
  children,
}: {
  readonly shared: Shared;
  readonly children?: ComponentChildren;
}): JSX.Element {
  const { say } = usePage();
  const [made, setMade] = useState<{ link: string; copied: boolean; of: string }>();
  const local = location.protocol === "file:" || /^(127\.0\.0\.1|localhost)$/.test(location.hostname);
  async function copy(): Promise<void> {
    const link = toFragment(shared).then((fragment) => location.href.replace(/#.*/, "") + fragment);
    const copied = await toClipboard(link).then(
      () => true,
      () => false,
    );
    setMade({ link: await link, copied, of: JSON.stringify(shared) });
  }
  return (
    <div class="share">
      <div class="row">
        <button onClick={() => void copy()}>{say("link.copy")}</button>
        {children}
      </div>
      <div role="status">
        {made && made.of === JSON.stringify(shared) && (
          <label>
            <span>
              {made.copied ? say("link.copied") : say("link.copyByHand")}
              {local && ` ${say("link.local")}`}
            </span>
            <input readOnly value={made.link} onFocus={({ currentTarget }) => currentTarget.select()} />
          </label>
        )}
      </div>
    </div>
  );
}
