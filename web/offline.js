// The page's side of service.js. Without HTTPS, or where storage is forbidden, there is
// no service worker, and Parlor works as long as the network does.

const within = (seconds, promise) => Promise.race([promise, new Promise((resolve) => setTimeout(resolve, 1000 * seconds))]);
const next = (target, type) => new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));

// update reports whether a new version has taken over, for which the page must reload.
// It comes before the program starts, so no game is ever interrupted. Nobody is kept
// waiting on a slow network: the download goes on, and counts at the next start.
export async function update(downloading) {
  try {
    const { serviceWorker } = navigator;
    if (!serviceWorker?.controller) return false;
    const registration = await serviceWorker.getRegistration();
    await within(1.5, registration.update().catch(() => "offline"));
    if (registration.installing) {
      downloading();
      await within(8, next(registration.installing, "statechange"));
    }
    if (!registration.waiting) return false;
    const changed = next(serviceWorker, "controllerchange");
    const { port1, port2 } = new MessageChannel();
    port1.start();
    registration.waiting.postMessage("take over", [port2]);
    return Boolean(await within(5, next(port1, "message").then(({ data: agreed }) => agreed && changed)));
  } catch {
    return false;
  }
}

// An installed app must have every language and voice, used or not.
async function keepEverything() {
  navigator.storage?.persist?.();
  for (const name of Object.keys(parlorRelease.files)) await parlorFiles.keep(name);
}

// install comes after the lobby is up, so that its downloads do not hold that back.
// Whatever fails is tried again at the next start.
export async function install() {
  const warn = (error) => console.warn(`Parlor may not work offline: ${error.message}`);
  try {
    addEventListener("appinstalled", () => keepEverything().catch(warn));
    if (!navigator.serviceWorker) throw new Error("there is no service worker without HTTPS");
    await navigator.serviceWorker.register("service.js", { updateViaCache: "none" });
    await navigator.serviceWorker.ready;
    if (matchMedia("(display-mode: standalone)").matches) await keepEverything();
  } catch (error) {
    warn(error);
  }
}
