import { readdirSync, readFileSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { Refusal } from "../../sim/refusal.js";
import { causeOf, codeOf } from "./files/trouble.js";

const LOOPBACK = "127.0.0.1";

const TYPES = new Map([
  [".html", "text/html; charset=utf-8"],
  [".js", "text/javascript; charset=utf-8"],
  [".webmanifest", "application/manifest+json"],
  [".png", "image/png"],
]);

type Files = ReadonlyMap<string, Uint8Array>;

/** The page as it was built, by file name. */
export function pageFiles(): Files {
  const folder = new URL("../../web/", import.meta.url);
  return new Map(readdirSync(folder).map((name) => [name, readFileSync(new URL(name, folder))]));
}

/** A request's path is only ever a key of `files`, and never reaches the disk. */
function answerFrom(files: Files): RequestListener {
  return ({ method, url = "/" }, response) => {
    const name = url.replace(/\?.*/, "").slice(1) || "index.html";
    const file = files.get(name);
    const status = method !== "GET" && method !== "HEAD" ? 405 : file ? 200 : 404;
    response.writeHead(status, {
      "Content-Type": (status === 200 && TYPES.get(extname(name))) || "text/plain; charset=utf-8",
      "Cache-Control": "no-cache",
      "X-Content-Type-Options": "nosniff",
      Allow: "GET, HEAD",
    });
    response.end(status === 200 ? file : "There is only the page here, at /.\n");
  };
}

/** Serves the files to this machine alone, and gives the address. Port 0 is any that is free. */
export function serve(files: Files, port: number): Promise<string> {
  const server = createServer(answerFrom(files));
  return new Promise((resolve, reject) => {
    server.once("error", (error) => {
      const why = codeOf(error) === "EADDRINUSE" ? "another program, perhaps cocsim itself, has it" : causeOf(error);
      reject(
        new Refusal(`Cannot serve on port ${port}: ${why}. Name another with --port, or any free one with --port 0.`),
      );
    });
    server.listen(port, LOOPBACK, () => resolve(`http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`));
  });
}
