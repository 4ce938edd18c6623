// The service worker, which serves one version of the site with no network. It is new
// whenever release.js is. It never touches the player's storage.

importScripts("release.js", "files.js");

// If any file fails, this version is dropped and the last one stays.
async function install() {
  const essential = Object.keys(parlorRelease.files).filter((name) => parlorRelease.files[name].essential);
  await Promise.all([...new Set([...essential, ...(await parlorFiles.used())])].map(parlorFiles.keep));
}

async function activate() {
  // A still newer version may be filling the cache. It will tidy in its turn.
  if (!registration.installing) await parlorFiles.dropOtherVersions();
  await clients.claim();
}

// A page that is starting asks a waiting version to take over. That must not happen
// under another tab, which still needs the files of its own.
async function takeOver(reply) {
  const windows = await clients.matchAll({ includeUncontrolled: true });
  const alone = windows.filter(({ url }) => parlorFiles.nameOf(url) === "index.html").length <= 1;
  reply.postMessage(alone);
  if (alone) await skipWaiting();
}

oninstall = (event) => event.waitUntil(install());
onactivate = (event) => event.waitUntil(activate());
onmessage = (event) => event.waitUntil(takeOver(event.ports[0]));

onfetch = (event) => {
  const { request } = event;
  const name = parlorFiles.nameOf(request.url);
  // What has a query is asked for by files.js, which has looked in the cache itself.
  if (request.method !== "GET" || (request.url.includes("?") && request.mode !== "navigate")) return;
  if (name === "release.js") {
    const script = `globalThis.parlorRelease = ${JSON.stringify(parlorRelease)};`;
    event.respondWith(new Response(script, { headers: { "Content-Type": "text/javascript" } }));
  } else if (parlorFiles.has(name)) {
    const headers = { "Content-Type": parlorRelease.files[name].type };
    event.respondWith(parlorFiles.read(name).then((bytes) => new Response(bytes, { headers })));
  }
};
