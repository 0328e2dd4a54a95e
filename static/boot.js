// Starts Python, shows how far that has got, and says so if it cannot. The rest is Python's.
(() => {
  const root = document.documentElement;
  const status = document.getElementById("status");
  const STALL_SECONDS = 60;
  const TRY_AGAIN = "Check your connection, then reload the page.";

  function fail(message) {
    if (root.dataset.state !== "loading") return;
    root.dataset.state = "failed";
    status.textContent = message;
  }
  const failToLoad = () => fail(`The pond could not load its Python runtime. ${TRY_AGAIN}`);

  const settings = document.querySelector("boot-config").textContent;
  if (location.protocol === "file:" || !settings) {
    return fail(
      "Frog Pond cannot run straight from a file: it has to be built and served. " +
        "Run “python3 build.py serve”, and open the address that it prints.",
    );
  }
  if (typeof WebAssembly !== "object") {
    return fail("Frog Pond needs WebAssembly, which this browser lacks or has switched off.");
  }
  const { pyscript, modules, downloads } = JSON.parse(settings);

  let watchdog;
  function stillAlive() {
    clearTimeout(watchdog);
    watchdog = setTimeout(failToLoad, STALL_SECONDS * 1000);
  }

  // Pyodide asks for its files one after another, and hangs in silence if one is missing.
  // Fetch them all now, watch them arrive, and hand them over when they are asked for.
  const progress = document.getElementById("boot-progress");
  progress.max = Object.values(downloads).reduce((sum, bytes) => sum + bytes);
  async function watch(response, expectedBytes) {
    const reader = response.body.getReader();
    let bytes = 0;
    for (let chunk; !(chunk = await reader.read()).done; stillAlive()) {
      bytes += chunk.value.length;
      progress.value += chunk.value.length;
    }
    if (!response.ok || bytes !== expectedBytes) failToLoad();
  }
  const realFetch = window.fetch;
  const arriving = new Map();
  for (const [name, bytes] of Object.entries(downloads)) {
    const response = realFetch(name);
    arriving.set(new URL(name, location.href).href, response);
    response.then((whole) => watch(whole.clone(), bytes)).catch(failToLoad);
  }
  for (const href of modules) {
    document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));
  }

  // PyScript opens IndexedDB to cache packages, and never starts where storage is blocked.
  // There are no packages here, so an empty stand-in serves.
  function answer(result) {
    const request = {};
    queueMicrotask(() => request.onsuccess({ target: { result } }));
    return request;
  }
  const emptyStore = { getAllKeys: () => answer([]) };
  const database = { transaction: () => ({ objectStore: () => emptyStore }), close() {} };

  const restorers = [];
  function lend(owner, name, value) {
    const original = Object.getOwnPropertyDescriptor(owner, name);
    Object.defineProperty(owner, name, { value, configurable: true });
    restorers.push(() => original && Object.defineProperty(owner, name, original));
  }
  lend(window, "indexedDB", { open: () => answer(database) });
  lend(window, "fetch", (url, options) => {
    return arriving.get(new URL(url, location.href).href) ?? realFetch(url, options);
  });
  const instantiate = WebAssembly.instantiateStreaming;
  lend(WebAssembly, "instantiateStreaming", (...parts) => {
    const instance = instantiate(...parts);
    instance.catch(failToLoad);
    return instance;
  });

  addEventListener("unhandledrejection", failToLoad);
  addEventListener("py:done", () => {
    clearTimeout(watchdog);
    restorers.forEach((restore) => restore());
    arriving.clear();
    fail(`The pond could not start. ${TRY_AGAIN}`); // Does nothing if Python said "ready".
  });
  stillAlive();
  import(new URL(pyscript, location.href).href).then(
    // That hook is compiled with eval, which the page's policy forbids, and only workers use it.
    ({ hooks }) => hooks.worker.onBeforeRunAsync.clear(),
    failToLoad,
  );
})();
