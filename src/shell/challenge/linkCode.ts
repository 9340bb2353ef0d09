// A link's code: its format number, a dot, and then JSON that is compressed and written in base64url.
import { refuse } from '../../core/InputError.js';
import { readJson } from '../../core/json.js';
import { MAX_INPUT_MB } from '../../core/limits.js';
import { FIELD } from './address.js';

const LINK_FORMAT = 1;
/** Unlike raw deflate it has a checksum, so that a changed character is noticed. */
const COMPRESSION = 'deflate';
const MAX_CODE_LENGTH = 32_000;
const MAX_JSON_BYTES = 256_000;

export async function encodeLink(content: object): Promise<string> {
  const compressed = new Blob([JSON.stringify(content)]).stream().pipeThrough(new CompressionStream(COMPRESSION));
  const bytes = new Uint8Array(await new Response(compressed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return `${LINK_FORMAT}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

/** A few bytes can inflate to gigabytes, so they are counted as they come. */
async function inflate(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream(COMPRESSION)).getReader();
  const chunks: BlobPart[] = [];
  let size = 0;
  for (;;) {
    const { done, value } = await reader.read();
    if (done) return new Blob(chunks).text();
    size += value.length;
    if (size > MAX_JSON_BYTES) refuse(FIELD, `holds more than the limit of ${MAX_JSON_BYTES} bytes`);
    chunks.push(value);
  }
}

export async function decodeLink(code: string): Promise<unknown> {
  if (code.length > MAX_CODE_LENGTH) refuse(FIELD, `is longer than the limit of ${MAX_CODE_LENGTH} characters`);
  // What follows the code is a full stop or a bracket that came along from a message.
  const [, format, base64] = /^([1-9]\d*)\.([\w-]*)/.exec(code) ?? refuse(FIELD, 'has no format number');
  if (Number(format) > LINK_FORMAT) refuse(FIELD, 'is from a newer release', 'future-format');
  const binary = atob(base64.replaceAll('-', '+').replaceAll('_', '/'));
  return readJson(await inflate(Uint8Array.from(binary, (char) => char.charCodeAt(0))), FIELD, MAX_INPUT_MB);
}
