// A worker that keeps Python's memory for the next visit, or reads it back. Either would hold up the page.
const digest = async (bytes) => new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)).join();

// Starts Python once more, and runs warm_up.py.
async function make(cache, address, { pyodide, stdlib, files }) {
  const { loadPyodide } = await import(pyodide);
  const python = await loadPyodide({ _makeSnapshot: true, stdLibURL: stdlib });
  for (const [name, url] of Object.entries(files)) {
    python.FS.writeFile(name, new Uint8Array(await (await fetch(url)).arrayBuffer()));
  }
  python.runPython("import warm_up");
  // Over half of it is the C stack, idle now, and the room above the heap. Those are left out.
  const [whole, wasm] = [python.makeMemorySnapshot(), python._module];
  const header = whole.length - wasm.HEAP8.length;
  const head = whole.subarray(0, header + wasm._emscripten_stack_get_end());
  const heap = whole.subarray(header + wasm._emscripten_stack_get_base(), header + wasm._sbrk(0));
  const memory = await new Blob([head, heap]).arrayBuffer();
  await cache.put(address, new Response(memory, { headers: { Digest: await digest(memory), Head: head.length } }));
}

async function read(cache, address) {
  const kept = await cache.match(address);
  const memory = await kept.arrayBuffer();
  // Python would do anything at all with damaged memory, even bring down the tab.
  if ((await digest(memory)) !== kept.headers.get("Digest")) throw new Error("The snapshot is damaged.");
  postMessage(memory, [memory]);
}

onmessage = ({ data: { cacheName, address, warmUp } }) =>
  caches
    .open(cacheName)
    .then((cache) => (warmUp ? make(cache, address, warmUp) : read(cache, address)))
    .catch(() => postMessage(undefined))
    .finally(close);
