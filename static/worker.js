// Boots a second Python for other people's code: web/sandbox.py is the other end.
// It is started from a data: address, so its origin is opaque and the page's policy binds it.
// No service worker serves it, so the page hands it every file.

async function isolated() {
  const refused = async (attempt) => {
    try {
      await attempt();
      return false;
    } catch {
      return true;
    }
  };
  // Only the page's policy would refuse a data: address, and asking for one needs no network.
  return origin === "null" && (await refused(() => indexedDB.open("probe"))) && (await refused(() => fetch("data:,")));
}

// include patches/linking.js
// include patches/worker-python.js

async function boot([memory, module, wasm, lock, library, ...snapshot]) {
  if (!(await isolated())) return postMessage("unsafe");
  limitMemory(memory);
  console.log = console.warn = console.error = () => {};
  const python = await startPython(wasm, lock, library, snapshot);
  // Frozen, what is imported here costs a run nothing when it collects its garbage.
  python.runPython(`import gc, frogpond.web.sandbox_worker, ${module}; gc.freeze()`);
  // Later workers start from this one's memory, taken before it has run anyone's code.
  const made = snapshot.length ? [] : snapshotOf(python);
  const { serve } = python.pyimport("frogpond.web.sandbox_worker");
  onmessage = ({ data: [entry, request] }) => {
    try {
      serve(entry, request);
      postMessage("returned");
    } catch {
      postMessage("crashed");
    }
  };
  postMessage(made, made);
}

onmessage = ({ data }) => boot(data).catch(() => postMessage("broken"));
