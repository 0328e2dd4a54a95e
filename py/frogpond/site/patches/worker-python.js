// Part of static/worker.js: a Pyodide that has no network and bounded memory.
// The build puts Pyodide's own scripts in front, for loadPyodide and createPyodideModule.

function startPython(wasm, lock, library, snapshot) {
  globalThis.fetch = async (url) => {
    const file = { "file:///pyodide.asm.wasm": wasm, "file:///python_stdlib.zip": library }[url];
    if (!file) throw new TypeError("There is no network here.");
    return new Response(file, { headers: { "Content-Type": "application/wasm" } });
  };
  return loadPyodide({
    indexURL: "file:///",
    createPyodideModule,
    lockFileContents: new TextDecoder().decode(lock),
    stdin: () => null,
    env: { PYTHONHASHSEED: "0" }, // So that a set of strings has the same order at every visit.
    ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
  });
}

// When the heap cannot grow, Python raises MemoryError, long before the browser would kill the page.
function limitMemory(bytes) {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * 65536 > bytes) throw new RangeError("Out of memory");
    return grow.call(this, pages);
  };
}
