// Starts Python, shows how far that has got, and says so if it cannot. The rest is Python's.
(() => {
  const root = document.documentElement;
  const status = document.getElementById("status");
  const STALL_SECONDS = 60;
  const settings = document.querySelector("boot-config").textContent;
  const { pyscript, modules, downloads, italian = {} } = JSON.parse(settings || "{}");

  function stored(key) {
    try {
      return localStorage.getItem(`frogpond:${location.pathname.replace(/[^/]*$/, "")}:${key}`);
    } catch {
      return null; // Blocked. Python will say so.
    }
  }
  const wishes = [new URLSearchParams(location.search).get("lang"), stored("language"), ...navigator.languages];
  root.lang = wishes.map((wish) => wish?.slice(0, 2)).find((code) => code === "it" || code === "en") ?? "en";
  const say = (english) => (root.lang === "it" && italian[english]) || english;

  function fail(message) {
    if (root.dataset.state !== "loading") return;
    root.dataset.state = "failed";
    status.textContent = message;
  }
  const failToLoad = () => fail(say("The pond could not load. Check your connection, then reload the page."));

  if (location.protocol === "file:" || !settings) {
    return fail(say("Frog Pond cannot run straight from a file. Run “python3 build.py serve”, and open the address that it prints."));
  }
  if (typeof WebAssembly !== "object") {
    return fail(say("Frog Pond needs WebAssembly, which this browser lacks or has switched off."));
  }

  // The page arrives showing the default board. If that is the one wanted, hold one tap on it.
  const grid = document.getElementById("grid");
  document.getElementById("rules").textContent = say("The frog jumps 3 cells straight or 2 diagonally.") + " " + say("Eat every pad.");
  if (location.hash.length > 1 || stored("games")) {
    root.dataset.opening = "";
    grid.replaceChildren();
    status.textContent = say("Opening your board…");
    if (/[?&]embed=1/.test(location.hash)) root.dataset.embed = "";
  } else {
    status.textContent = say("Tap any pad to start.");
    grid.addEventListener("click", ({ target }) => {
      if (root.dataset.state !== "loading" || root.dataset.earlyTap || !target.dataset.cell) return;
      root.dataset.earlyTap = target.dataset.cell;
      target.append(document.querySelector("#waiting img").cloneNode());
      status.textContent = say("The frog is on its way…");
    });
  }

  let watchdog;
  function stillAlive() {
    clearTimeout(watchdog);
    watchdog = setTimeout(failToLoad, STALL_SECONDS * 1000);
  }

  // Pyodide asks for its files one after another, and hangs in silence if one is missing.
  // Fetch them all now, watch them arrive, and hand them over when they are asked for.
  const progress = document.getElementById("boot-progress");
  progress.max = downloads.reduce((sum, [, , bytes]) => sum + bytes, 0);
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
  for (const [askedFor, file, bytes] of downloads) {
    const response = realFetch(file);
    arriving.set(new URL(askedFor, location.href).href, response);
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
    failToLoad(); // Does nothing if Python said "ready".
  });
  stillAlive();
  import(new URL(pyscript, location.href).href).then(
    // That hook is compiled with eval, which the page's policy forbids, and only workers use it.
    ({ hooks }) => hooks.worker.onBeforeRunAsync.clear(),
    failToLoad,
  );
})();
