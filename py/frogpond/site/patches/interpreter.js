// What PyScript loads as its interpreter: Pyodide, started from a memory snapshot if there is one.
// The build puts this beside Pyodide's own files, with linking.js at its end.
import create from "./pyodide.asm.mjs";
import { loadPyodide as load } from "./pyodide.mjs";
export { version } from "./pyodide.mjs";

// Pyodide restores the part below the stack, and we the heap. Both are read while it links.
function restoring({ headBytes, reading }) {
  const head = new Uint8Array(headBytes);
  async function createPyodideModule(settings) {
    const [wasm, memory] = await Promise.all([link(create, settings), reading]);
    head.set(new Uint8Array(memory, 0, headBytes));
    wasm.HEAPU8.set(new Uint8Array(memory, headBytes), wasm._emscripten_stack_get_base());
    return wasm;
  }
  return { _loadSnapshot: head, createPyodideModule };
}

export async function loadPyodide(options) {
  const kept = await globalThis.keptMemory; // From loading.js.
  const start = kept ? restoring(kept) : { createPyodideModule: (settings) => link(create, settings) };
  const python = await load({ ...options, ...start });
  // PyScript writes its Python half into the working folder. The library has it compiled already.
  python.runPython("import sys; sys.path.sort(key=lambda entry: not entry.endswith('.zip'))");
  return python;
}
