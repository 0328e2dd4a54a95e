// Part of static/worker.js: a Pyodide that has no network and bounded memory.
// The build puts Pyodide's own scripts in front, for loadPyodide and createPyodideModule.

function startPython(wasm, lock, library, [head, heap]) {
  // A real Response would copy each file several times over, which took a third of a boot.
  globalThis.fetch = async (url) => {
    const file = { "file:///pyodide.asm.wasm": wasm, "file:///python_stdlib.zip": library }[url];
    if (!file) throw new TypeError("There is no network here.");
    return { ok: true, arrayBuffer: async () => file };
  };
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const { module, instance: { exports } } = await WebAssembly.instantiate(wasm, imports);
    // The thousands of others would be linked only for packages, and a worker loads none.
    return { module, instance: { exports: Object.fromEntries(USED_EXPORTS.map((name) => [name, exports[name]])) } };
  };
  return loadPyodide({
    indexURL: "file:///",
    async createPyodideModule(settings) {
      const linked = await link(createPyodideModule, settings);
      if (heap) linked.HEAPU8.set(new Uint8Array(heap), linked._emscripten_stack_get_base());
      return linked;
    },
    lockFileContents: new TextDecoder().decode(lock),
    stdin: () => null,
    env: { PYTHONHASHSEED: "0" }, // So that a set of strings has the same order at every visit.
    ...(head ? { _loadSnapshot: head } : { _makeSnapshot: true }),
  });
}

// What lies below the C stack, which Pyodide restores, and the heap, which we do. The rest is idle.
function snapshotOf(python) {
  const [whole, linked] = [python.makeMemorySnapshot().buffer, python._module];
  const header = whole.byteLength - linked.HEAP8.length;
  return [
    whole.slice(0, header + linked._emscripten_stack_get_end()),
    whole.slice(header + linked._emscripten_stack_get_base(), header + linked._sbrk(0)),
  ];
}

// When the heap cannot grow, Python raises MemoryError, long before the browser would kill the page.
function limitMemory(bytes) {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * 65536 > bytes) throw new RangeError("Out of memory");
    return grow.call(this, pages);
  };
}
