// One file, so that all of these share one browser.
import { describe } from "vitest";
import { access } from "./jobs/access.js";
import { duel } from "./jobs/duel.js";
import { editor } from "./jobs/editor.js";
import { encounter } from "./jobs/encounter.js";
import { links } from "./jobs/links.js";
import { losses } from "./jobs/losses.js";
import { offline } from "./jobs/offline.js";
import { rules } from "./jobs/rules.js";
import { describePage } from "./tabs.js";

describePage((tabs) => {
  for (const [title, tests] of Object.entries({ duel, encounter, rules, editor, losses, links, offline, access }))
    describe(`${title}`, () => tests(tabs));
});
