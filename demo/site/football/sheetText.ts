import { detect } from 'chardet';

const LARGEST_FILE_BYTES = 2 << 20;

/** Excel saves a plain CSV in the computer's own code page. */
export async function textOf(file: File): Promise<string> {
  if (file.size > LARGEST_FILE_BYTES) throw new Error('it is far larger than such a spreadsheet');
  const bytes = new Uint8Array(await file.arrayBuffer());
  return new TextDecoder(detect(bytes) ?? undefined).decode(bytes);
}
