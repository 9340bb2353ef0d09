// A link's code: its format number, a dot, and then JSON that is compressed and written in base64url.
import { refuse } from '../../../core/InputError.js';
import { readJson } from '../../../core/json.js';
import { MAX_INPUT_MB } from '../../../core/limits.js';
import { FIELD } from './address.js';

const LINK_FORMAT = 1;
/** Unlike raw deflate it has a checksum, so that a changed character is noticed. */
const COMPRESSION = 'deflate';
const MAX_CODE_LENGTH = 32_000;
const MAX_JSON_BYTES = 256_000;

/** What a code from before 0.3 may have ended in, which Markdown and mail programs drop. */
const LOST_ENDINGS = ['-', '_', '--', '-_', '_-', '__'];

async function encodeText(text: string): Promise<string> {
  const compressed = new Blob([text]).stream().pipeThrough(new CompressionStream(COMPRESSION));
  const bytes = new Uint8Array(await new Response(compressed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return `${LINK_FORMAT}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

/** The code ends in a letter or a digit. A space after the JSON changes the checksum, which is what it ends with. */
export async function encodeLink(content: object): Promise<string> {
  for (let text = JSON.stringify(content); ; text += ' ') {
    const code = await encodeText(text);
    if (!/[-_]$/.test(code)) return code;
  }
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
  const textOf = async (ending: string) => {
    const binary = atob((base64 + ending).replaceAll('-', '+').replaceAll('_', '/'));
    return inflate(Uint8Array.from(binary, (char) => char.charCodeAt(0)));
  };
  // The checksum says whether an ending is the one that was lost.
  const mend = (error: unknown) => Promise.any(LOST_ENDINGS.map(textOf)).catch(() => Promise.reject(error as Error));
  return readJson(await textOf('').catch(mend), FIELD, MAX_INPUT_MB);
}
