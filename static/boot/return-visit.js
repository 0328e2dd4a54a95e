// A return visit starts from Python's memory as it was after the app's imports. It is kept in the
// service worker's cache for this deploy. One without a digest means that it failed: do without.
const SECONDS_BEFORE_SNAPSHOT = 3;
const cacheName = prefix + version;
const address = whole(`snapshot-${root.lang}`);
const snapshot = (async () => caches.match(address, { cacheName }))().catch(() => undefined);
const spoil = async () => (await caches.open(cacheName)).put(address, new Response());

const askWorker = (order) => new Promise((answer) => {
  const worker = new Worker(warmUp.worker, { type: "module" });
  worker.onmessage = worker.onerror = ({ data }) => answer(data);
  worker.postMessage({ cacheName, address, ...order });
});

function beginReading(kept) {
  if (!kept?.headers.has("Digest")) return;
  const stopCaring = () => (giveUpSnapshot = () => {});
  giveUpSnapshot = () => {
    stopCaring();
    spoil().then(() => location.reload(), failForGood);
  };
  addEventListener("beforeunload", stopCaring); // Leaving breaks off the loading, through no fault of the snapshot's.
  const reading = new Promise((arrive) => {
    askWorker().then((memory) => (memory ? arrive(memory) : failToLoad()), failToLoad);
  });
  return { headBytes: Number(kept.headers.get("Head")), reading };
}
const keptMemory = snapshot.then(beginReading);

async function makeSnapshot() {
  if (await snapshot) return;
  await navigator.serviceWorker.ready;
  await new Promise((later) => setTimeout(later, SECONDS_BEFORE_SNAPSHOT * 1000));
  if (!(await caches.has(cacheName))) return;
  const files = { ...warmUp.files, "words.json": languages[root.lang].file };
  for (const name in files) files[name] = whole(files[name]);
  await askWorker({ warmUp: { pyodide: whole(warmUp.pyodide), stdlib: whole(warmUp.stdlib), files } });
}
