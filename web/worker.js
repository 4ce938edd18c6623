// The worker in which opponents think. Each message is a question, with a word
// list if one was asked for, or the bare id of one to cancel.
// internal/worker is the other side of parlorWorker.

importScripts("wasm_exec.js");

const early = [];
let deliver = (message) => early.push(message);

globalThis.parlorWorker = {
  serve(ask, cancel) {
    deliver = ({ id, question, words }) => (question === undefined ? cancel(id) : ask(id, question, words));
    // The program is still in its call to serve.
    queueMicrotask(() => early.splice(0).forEach(deliver));
  },
  progress: (id, done) => postMessage({ id, done }),
  answer: (id, answer) => postMessage({ id, answer }),
};

onmessage = ({ data }) => deliver(data);

async function run() {
  const go = new Go();
  const response = await fetch("worker.wasm");
  const { instance } = await WebAssembly.instantiate(await response.arrayBuffer(), go.importObject);
  await go.run(instance);
  throw new Error("the program ended");
}

run().catch(reportError); // which is what reaches the page's onerror
