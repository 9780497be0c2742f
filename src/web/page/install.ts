/** On a host, makes the page one that installs and works with no signal. `updated` hears of a newer version. */
export function install(updated: () => void): void {
  if (!location.protocol.startsWith("http") || !("serviceWorker" in navigator)) return;
  for (const [rel, href] of Object.entries({ manifest: "manifest.webmanifest", "apple-touch-icon": "icon-192.png" }))
    document.head.append(Object.assign(document.createElement("link"), { rel, href }));
  try {
    const { serviceWorker } = navigator;
    if (serviceWorker.controller) serviceWorker.addEventListener("controllerchange", updated);
    serviceWorker.register("offline.js").catch(() => {});
    // An installed page is the user's own choice, and a browser will then promise not to clear its storage.
    if (matchMedia("(display-mode: standalone)").matches) void navigator.storage.persist();
  } catch {
    // Where storage is forbidden this is too, and the page needs its host.
  }
}
