import { readdirSync, readFileSync } from "node:fs";
import { request } from "node:http";
import { Server } from "node:net";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { serve } from "../../src/cli/server.js";
import { cocsim, ROOT, tempFolder } from "../support/cocsim.js";
import { startServer } from "./support.js";

let served: Awaited<ReturnType<typeof startServer>>;
beforeAll(async () => void (served = await startServer()));
afterAll(() => void served?.server.kill());

const built = (name: string) => readFileSync(join(ROOT, "dist/web", name), "utf8");

/** Unlike `fetch`, this sends the path as it is written. */
function statusOf(path: string, method = "GET") {
  return new Promise((resolve, reject) =>
    request(served.address, { path, method }, (response) => resolve(response.resume().statusCode))
      .on("error", reject)
      .end(),
  );
}

test("web prints an address on loopback, and serves the page and its licences there", async () => {
  expect(served.address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  const page = await fetch(`${served.address}?from=chat`);
  expect(page.headers.get("content-type")).toBe("text/html; charset=utf-8");
  expect((await page.text()) === built("index.html")).toBe(true);
  expect(await (await fetch(`${served.address}LICENSES.txt`)).text()).toMatch(/Chaosium[^]*preact/);
});

test("the page's examples suggest no commands", () => {
  expect(built("index.html").includes("# A typical party against a cell of cultists.")).toBe(true);
  expect(built("index.html").match(/# +cocsim \w+| Try:|Compare with --set/g)).toBeNull();
});

test("the socket is bound to loopback alone", async () => {
  const listen = vi.spyOn(Server.prototype, "listen");
  onTestFinished(() => listen.mockRestore());
  await serve(new Map(), 0);
  const server = listen.mock.contexts[0] as Server;
  onTestFinished(() => void server.close());
  expect(server.address()).toMatchObject({ address: "127.0.0.1" });
});

test.each([
  "/../src/cli.js",
  "/../../package.json",
  "/%2e%2e/src/cli.js",
  "/..\\src\\cli.js",
  "//",
  "/%",
  "/__proto__",
])("%s is not found", async (path) => expect(await statusOf(path)).toBe(404));

test("the page can only be read", async () => {
  expect([await statusOf("/", "HEAD"), await statusOf("/", "POST"), await statusOf("/", "PUT")]).toEqual([
    200, 405, 405,
  ]);
});

test("a port that is taken is refused, with the way out", async () => {
  const { status, stderr } = await cocsim(["web", "--port", new URL(served.address).port]);
  expect(status).toBe(2);
  expect(stderr).toMatch(/Cannot serve on port \d+: another program.*--port 0/s);
});

test("--out writes the same page, and serves nothing", async () => {
  const folder = join(tempFolder(), "site");
  expect(await cocsim(["web", "--out", folder])).toMatchObject({ status: 0, stdout: "" });
  expect(readdirSync(folder).toSorted()).toEqual([
    "LICENSES.txt",
    "icon-192.png",
    "icon-512.png",
    "index.html",
    "manifest.webmanifest",
    "offline.js",
  ]);
  expect(readFileSync(join(folder, "index.html"), "utf8") === built("index.html")).toBe(true);
});
