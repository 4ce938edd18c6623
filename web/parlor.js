// Loads the program, and gives it what a page can do. internal/platform is the
// other side of parlorHost.

import * as storage from "./storage.js";

const loading = document.getElementById("loading");

function fail(message) {
  loading.hidden = false;
  loading.querySelector("progress").hidden = true;
  loading.querySelector("p").textContent = message;
}

async function compile() {
  const response = await fetch("parlor.wasm");
  if (!response.ok) throw new Error(`parlor.wasm: ${response.status} ${response.statusText}`);
  const bar = loading.querySelector("progress");
  // A compressed file's length says nothing of what it unpacks to.
  const total = response.headers.has("Content-Encoding") ? 0 : Number(response.headers.get("Content-Length"));
  let received = 0;
  const counted = response.body.pipeThrough(new TransformStream({
    transform(chunk, stream) {
      received += chunk.length;
      if (total) bar.value = received / total;
      stream.enqueue(chunk);
    },
  }));
  // The type is set here because not every host knows it.
  return WebAssembly.compileStreaming(new Response(counted, { headers: { "Content-Type": "application/wasm" } }));
}

// thinker puts questions to the worker, which is loaded for the first of them.
function thinker() {
  const jobs = new Map();
  let worker;
  let lastID = 0;

  function start() {
    worker = new Worker("worker.js");
    worker.onmessage = ({ data }) => {
      const job = jobs.get(data.id);
      if (data.answer === undefined) return job?.progress(data.done);
      jobs.delete(data.id);
      job?.resolve(data.answer);
    };
    worker.onerror = (event) => {
      for (const job of jobs.values()) job.reject(`the worker stopped: ${event.message ?? "it did not load"}`);
      jobs.clear();
      worker.terminate();
      worker = undefined;
    };
  }

  return (question, words, progress) => {
    if (!worker) start();
    const id = ++lastID;
    worker.postMessage({ id, question, words }, [words.buffer]);
    return {
      answer: new Promise((resolve, reject) => jobs.set(id, { resolve, reject, progress })),
      cancel: () => worker?.postMessage({ id }),
    };
  };
}

function upload() {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  return new Promise((resolve) => {
    input.onchange = () => resolve(input.files[0]);
    input.oncancel = () => resolve(null);
    input.click();
  });
}

function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// Being async turns a missing clipboard into a rejection.
const copy = async (text) => navigator.clipboard.writeText(text);
const paste = async () => navigator.clipboard.readText();

// Each announcement is a line of its own, so that none cuts another short, and the
// last few can be read again.
function announce(text) {
  const spoken = document.getElementById("spoken");
  spoken.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (spoken.childElementCount > 20) spoken.firstElementChild.remove();
}

const address = () => location.href.split("#")[0];

// A link leaves the address once it is taken, or a reload would open it again in
// place of the game that followed.
function watchLinks(take) {
  const look = () => {
    if (!location.hash) return;
    take(location.hash.slice(1));
    history.replaceState(null, "", address());
  };
  addEventListener("hashchange", look);
  look();
}

// Ebitengine swallows every key. These stay the browser's.
addEventListener("keydown", (event) => {
  const command = event.ctrlKey || event.metaKey;
  if (["F5", "F12"].includes(event.key) || (command && /^[rl0=+-]$/i.test(event.key))) event.stopPropagation();
}, true);

try {
  if (!document.createElement("canvas").getContext("webgl2")) throw new Error("this browser has no WebGL 2");
  const module = await compile();
  globalThis.parlorHost = { ...storage, upload, download, copy, paste, announce, address, watchLinks, think: thinker() };
  const go = new Go();
  const ended = go.run(await WebAssembly.instantiate(module, go.importObject));
  loading.hidden = true;
  await ended;
  fail("Parlor has stopped. Your games are saved; reload the page to go on.");
} catch (error) {
  fail(`Parlor cannot start: ${error.message}.`);
}
