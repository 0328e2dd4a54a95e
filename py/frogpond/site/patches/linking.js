// Part of interpreter.js and of static/worker.js. `create` is the export of pyodide.asm.mjs.
// Linking catches many errors whose traces it never reads, and compiles the same few adaptors
// hundreds of times.
async function link(create, settings) {
  const [{ stackTraceLimit }, { Module }, adaptors] = [Error, WebAssembly, {}];
  Error.stackTraceLimit = 0;
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => (adaptors[bytes] ??= new Module(bytes)) });
  try {
    return await create(settings);
  } finally {
    [Error.stackTraceLimit, WebAssembly.Module] = [stackTraceLimit, Module];
  }
}
