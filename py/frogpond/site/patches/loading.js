// Part of static/boot.js: what stands in for the browser's own while PyScript and Pyodide load.
const restorers = [];
function patch(owner, name, value) {
  const original = Object.getOwnPropertyDescriptor(owner, name);
  Object.defineProperty(owner, name, { value, configurable: true });
  restorers.push(() => (original ? Object.defineProperty(owner, name, original) : delete owner[name]));
}
const removePatches = () => restorers.forEach((restore) => restore());

patch(window, "keptMemory", keptMemory); // For interpreter.js.

// PyScript opens IndexedDB to cache packages, and never starts where storage is blocked.
// There are no packages here, so an empty stand-in serves.
function answer(result) {
  const request = {};
  queueMicrotask(() => request.onsuccess({ target: { result } }));
  return request;
}
const emptyStore = { getAllKeys: () => answer([]) };
const database = { transaction: () => ({ objectStore: () => emptyStore }), close() {} };

patch(window, "indexedDB", { open: () => answer(database) });

// Their files are on the way already.
patch(window, "fetch", (url, options) => {
  return arriving.get(whole(url)) ?? realFetch(url, options);
});
// Compiling need not wait for PyScript.
const wasm = [...arriving.keys()].find((address) => address.endsWith(".wasm"));
const compiled = WebAssembly.compileStreaming(arriving.get(wasm));
compiled.catch(failToLoad);
patch(WebAssembly, "instantiateStreaming", async (_, imports) => {
  const module = await compiled;
  const instance = WebAssembly.instantiate(module, imports);
  instance.catch(failToLoad);
  return { module, instance: await instance };
});

async function startPyScript() {
  const { hooks } = await import(whole(pyscript));
  // That hook is compiled with eval, which the page's policy forbids, and only workers use it.
  hooks.worker.onBeforeRunAsync.clear();
}
