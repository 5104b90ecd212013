// Fetches, compiles and starts a WebAssembly module, the same in Node, a page and a worker.

/** @typedef {WebAssembly.Module | BufferSource | URL | string} WasmSource */

export const encoder = new TextEncoder();
export const decoder = new TextDecoder();

/**
 * A file's bytes in Node, and the server's answer anywhere else.
 * @param {URL} url
 * @returns {Promise<Response | ReturnType<TextEncoder['encode']>>}
 */
export async function load(url) {
  if (url.protocol === 'file:' && globalThis.process?.versions?.node) {
    const { readFile } = await import('node:fs/promises');
    return readFile(url);
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`Could not load ${url}: status ${response.status}.`);
  return response;
}

/**
 * @param {WasmSource} source
 * @returns {Promise<WebAssembly.Module>}
 */
export async function compileModule(source) {
  if (source instanceof WebAssembly.Module) return source;
  if (typeof source !== 'string' && !(source instanceof URL)) return WebAssembly.compile(source);

  const response = await load(new URL(source, import.meta.url));
  if (response instanceof Uint8Array) return WebAssembly.compile(response);
  // Streaming compilation insists on the right type, which not every host sends.
  return response.headers.get('content-type') === 'application/wasm'
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/**
 * @param {WebAssembly.Module} module
 * @param {WebAssembly.ModuleImports} [host] functions that the module calls, besides the usual
 * @returns {Promise<any>} the module's exports
 */
export async function startModule(module, host = {}) {
  /** @type {(start: number, length?: number) => Uint8Array} */
  const bytesAt = (start, length) =>
    new Uint8Array(/** @type {WebAssembly.Memory} */ (exports.memory).buffer, start, length);
  const { exports } = await WebAssembly.instantiate(module, {
    host: {
      now: () => performance.now(),
      readNumber: (start = 0, length = 0) => Number(decoder.decode(bytesAt(start, length))),
      writeNumber: (number = 0, start = 0) =>
        encoder.encodeInto(String(number), bytesAt(start)).written,
      ...host,
    },
    env: { emscripten_notify_memory_growth() {} },
    wasi_snapshot_preview1: {
      // Jansson seeds its hash tables from the time of day, in nanoseconds.
      clock_time_get(/** @type {number} */ _clock, /** @type {bigint} */ _precision, out = 0) {
        const { buffer } = /** @type {WebAssembly.Memory} */ (exports.memory);
        new DataView(buffer).setBigUint64(out, BigInt(Date.now()) * 1_000_000n, true);
        return 0;
      },
    },
  });
  /** @type {() => void} */ (exports._initialize)();
  return exports;
}
