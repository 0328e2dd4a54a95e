// Starts Python, shows how far that has got, and says so if it cannot. The rest is Python's.
// The build puts each included file in its line's place.
(() => {
  const root = document.documentElement;
  const status = document.getElementById("status");
  const STALL_SECONDS = 60;
  const settings = document.querySelector("boot-config").textContent;
  const { version, pyscript, modules, downloads, warmUp, languages = { en: { words: {} } } } = JSON.parse(settings || "{}");
  const prefix = `frogpond:${location.pathname.replace(/[^/]*$/, "")}:`;
  const whole = (path) => new URL(path, location.href).href;

  function stored(key) {
    try {
      return localStorage.getItem(prefix + key);
    } catch {
      return null; // Blocked. Python will say so.
    }
  }
  const wishes = [new URLSearchParams(location.search).get("lang"), stored("language"), ...navigator.languages];
  const codes = Object.keys(languages);
  root.lang = wishes.map((wish) => wish?.split("-")[0]).find((code) => codes.includes(code)) ?? "en";
  const say = (english, code = root.lang) => languages[code].words[english] ?? english;

  function fail(message) {
    if (root.dataset.state !== "loading") return;
    root.dataset.state = "failed";
    status.textContent = message;
  }
  const failAsTooOld = () => fail(say("This browser is too old for Frog Pond. It needs Safari 16.4, Firefox 112, Chrome 112 or later."));
  function isTooOld() {
    const apple = /(?:Version\/|OS )(\d+)[._](\d+).*(?:Safari|like Mac)/.exec(navigator.userAgent);
    const other = /(?:Chrome|Firefox)\/(\d+)/.exec(navigator.userAgent);
    return other ? other[1] < 112 : Boolean(apple) && apple[1] * 100 + +apple[2] < 1604;
  }
  let giveUpSnapshot = null;
  function failToLoad() {
    if (root.dataset.state === "loading") (giveUpSnapshot ?? failForGood)();
  }
  function failForGood() {
    if (isTooOld()) return failAsTooOld();
    fail(say("The pond could not load. Check your connection, then reload the page."));
    window.reloadIfOutdated?.();
  }

  if (location.protocol === "file:" || !settings) {
    return fail(say("Frog Pond cannot run straight from a file. Run “python3 build.py serve”, and open the address that it prints."));
  }
  if (typeof WebAssembly !== "object") {
    return fail(say("Frog Pond needs WebAssembly, which this browser lacks or has switched off."));
  }

  // include boot/first-board.js

  let watchdog;
  function stillAlive() {
    clearTimeout(watchdog);
    watchdog = setTimeout(failToLoad, STALL_SECONDS * 1000);
  }

  // include boot/return-visit.js

  // Pyodide asks for its files one after another, and hangs in silence if one is missing.
  // Fetch them all now, watch them arrive, and hand them over when they are asked for.
  const progress = document.getElementById("boot-progress");
  downloads.push(["words.json", languages[root.lang].file, languages[root.lang].bytes]);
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
  async function obtain(file) {
    try {
      // Asking the cache is quicker than having the service worker ask it.
      const kept = navigator.serviceWorker.controller && (await caches.match(file, { cacheName, ignoreVary: true }));
      if (kept) return kept;
    } catch {} // Blocked, or plain http.
    return realFetch(file);
  }
  const arriving = new Map();
  for (const [askedFor, file, bytes] of downloads) {
    const arrival = Promise.all([obtain(file), snapshot]).then(([response, isReturn]) => {
      // A return visit has them all, and watching would copy each one.
      if (!(response.ok && isReturn)) watch(response.clone(), bytes).catch(failToLoad);
      return response;
    });
    arrival.catch(failToLoad);
    arriving.set(whole(askedFor), arrival);
  }

  // include boot/language.js

  for (const href of modules) {
    document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));
  }

  // include patches/loading.js

  addEventListener("unhandledrejection", failToLoad);
  addEventListener("py:done", () => {
    clearTimeout(watchdog);
    removePatches();
    arriving.clear();
    failToLoad(); // Does nothing if Python said "ready".
    if (root.dataset.state !== "failed") makeSnapshot().catch(() => {}); // Without one, the next visit is only slower.
  });
  stillAlive();
  startPyScript().catch(failToLoad);
})();
