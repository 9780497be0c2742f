import { join } from "node:path";
import { defineCommand } from "./shared/command.js";
import { print, tell } from "./shared/terminal.js";

const USUAL_PORT = 1928;

export const web = defineCommand({
  usage: "web",
  about: "Serve the simulator as a page for a browser, or write it as static files",
  options: {
    port: { type: "whole", bounds: [0, 65_535], about: `The port on 127.0.0.1; 0 is any that is free (${USUAL_PORT})` },
    out: { type: "text", about: "Write the page to this folder instead of serving it", excludes: "port" },
  },
  examples: [
    ["web", "Serve the page to this computer"],
    ["web --out site", "Write site/index.html, to open from disk or put on any web host"],
  ],
  async run({ port = USUAL_PORT, out }) {
    const { pageFiles, serve } = await import("../server.js");
    if (out === undefined) {
      print(await serve(pageFiles(), port));
      return tell("Open that address in a browser. Ctrl-C stops serving it.");
    }
    await (await import("../files/write.js")).writeFolder(out, pageFiles());
    tell(`The page is ${join(out, "index.html")}. Open it, or put the folder on any web host.`);
  },
});
