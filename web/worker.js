// The worker in which opponents think. Its first message is the program, and the
// rest are questions, or the bare id of one to cancel.

importScripts("wasm_exec.js");

const early = [];
let deliver = (message) => early.push(message);

globalThis.parlorWorker = {
  serve(ask, cancel) {
    deliver = ({ id, question }) => (question === undefined ? cancel(id) : ask(id, question));
    // The program is still in its call to serve.
    queueMicrotask(() => early.splice(0).forEach(deliver));
  },
  progress: (id, done) => postMessage({ id, done }),
  answer: (id, answer) => postMessage({ id, answer }),
};

async function run(module) {
  const go = new Go();
  await go.run(await WebAssembly.instantiate(module, go.importObject));
  throw new Error("the program ended");
}

// reportError is what reaches the page's onerror.
onmessage = ({ data }) => (data.module ? run(data.module).catch(reportError) : deliver(data));
