// What PyScript loads as its interpreter: Pyodide, started from a memory snapshot if there is one.
// The build puts this beside Pyodide's own files.
import create from "./pyodide.asm.mjs";
import { loadPyodide as load } from "./pyodide.mjs";
export { version } from "./pyodide.mjs";

// Linking catches many errors whose traces it never reads, and compiles the same few adaptors
// hundreds of times.
async function link(settings) {
  const [{ stackTraceLimit }, { Module }, adaptors] = [Error, WebAssembly, {}];
  Error.stackTraceLimit = 0;
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => (adaptors[bytes] ??= new Module(bytes)) });
  try {
    return await create(settings);
  } finally {
    [Error.stackTraceLimit, WebAssembly.Module] = [stackTraceLimit, Module];
  }
}

// Pyodide restores the part below the stack, and we the heap. Both are read while it links.
function restoring({ headBytes, reading }) {
  const head = new Uint8Array(headBytes);
  async function createPyodideModule(settings) {
    const [wasm, memory] = await Promise.all([link(settings), reading]);
    head.set(new Uint8Array(memory, 0, headBytes));
    wasm.HEAPU8.set(new Uint8Array(memory, headBytes), wasm._emscripten_stack_get_base());
    return wasm;
  }
  return { _loadSnapshot: head, createPyodideModule };
}

export async function loadPyodide(options) {
  const kept = await globalThis.keptMemory; // From loading.js.
  const python = await load({ ...options, ...(kept ? restoring(kept) : { createPyodideModule: link }) });
  // PyScript writes its Python half into the working folder. The library has it compiled already.
  python.runPython("import sys; sys.path.sort(key=lambda entry: not entry.endswith('.zip'))");
  return python;
}
