// Emscripten exports helpers for the glue that we do not use, and which ones depends on its version.

const HEADER_BYTES = 8;
const EXPORT_SECTION = 7;

/** @param {number} value */
function encodeNumber(value) {
  const bytes = [];
  for (; value >= 0x80; value >>>= 7) bytes.push((value & 0x7f) | 0x80);
  return Buffer.from([...bytes, value]);
}

/**
 * @param {Buffer} bytes
 * @param {number} start
 */
function readNumber(bytes, start) {
  let value = 0;
  let end = start;
  do value += (bytes[end] & 0x7f) * 2 ** (7 * (end - start));
  while (bytes[end++] & 0x80);
  return { value, end };
}

/**
 * @param {Buffer} section
 * @param {(name: string) => boolean} keep
 */
function filterExports(section, keep) {
  const kept = [];
  for (let start = readNumber(section, 0).end; start < section.length;) {
    const name = readNumber(section, start);
    const kind = name.end + name.value;
    const { end } = readNumber(section, kind + 1);
    if (keep(section.toString('utf8', name.end, kind))) kept.push(section.subarray(start, end));
    start = end;
  }
  return Buffer.concat([encodeNumber(kept.length), ...kept]);
}

/**
 * A WebAssembly module with only our own exports, its memory and its start-up function.
 * @param {Buffer} module
 */
export function narrowExports(module) {
  let start = HEADER_BYTES;
  let size = readNumber(module, start + 1);
  while (module[start] !== EXPORT_SECTION) {
    start = size.end + size.value;
    size = readNumber(module, start + 1);
  }
  const end = size.end + size.value;
  const section = filterExports(module.subarray(size.end, end), (name) =>
    /^(earshot_|memory$|_initialize$)/.test(name),
  );
  const before = module.subarray(0, start + 1);
  return Buffer.concat([before, encodeNumber(section.length), section, module.subarray(end)]);
}
