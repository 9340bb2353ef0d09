const LINE = 76;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** `undefined` if the text is not JSON. */
export function tryJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** JSON as a person would lay it out: what fits stays on one line, but for a `map`, whose rows are a picture. */
export function formatJson(value: unknown, indent = '', key = ''): string {
  if (typeof value !== 'object' || !value) return JSON.stringify(value);
  const list = Array.isArray(value);
  const parts = Object.entries(value)
    .filter(([, item]) => item !== undefined)
    .map(([name, item]) => (list ? '' : `${JSON.stringify(name)}: `) + formatJson(item, `${indent}  `, name));
  const [open, close] = list ? '[]' : '{}';
  const padding = list || !parts.length ? '' : ' ';
  const line = open + padding + parts.join(', ') + padding + close;
  if (line.length <= LINE && !line.includes('\n') && key !== 'map') return line;
  return `${open}\n${parts.map((part) => `${indent}  ${part}`).join(',\n')}\n${indent}${close}`;
}
