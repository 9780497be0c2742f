import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { button, field, settled, startServer } from "../support.js";
import type { Tabs } from "../tabs.js";

export function offline({ load }: Tabs) {
  test("served from a host it can be installed, and with the server stopped it answers in the language chosen", async () => {
    const { server, address } = await startServer();
    onTestFinished(() => void server.kill());
    const page = await load("", { from: address, serviceWorkers: "allow", locale: "ru-RU" });
    expect(await page.locator("h1").innerText()).toBe("Уклоняться или бить в ответ?");
    await button(page, "English").click();
    await field(page, "Fighting").fill("77");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const browser = await page.context().newCDPSession(page);
    const { errors, data } = await browser.send("Page.getAppManifest");
    expect([errors, JSON.parse(data!).display]).toEqual([[], "standalone"]);
    const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
    // Every test's profile is a private one.
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

    server.kill();
    await once(server, "exit");
    await expect(fetch(address)).rejects.toThrow();
    const later = await page.context().newPage();
    await page.close();
    await later.goto(`${address}index.html?from=icon`);
    await settled(later);
    expect(await later.locator(".sides").innerText()).toContain("Fighting 77");
  });
}
