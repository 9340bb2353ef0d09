// The build copies this file into each chunk that has an `import()`, so it must import nothing.
const failedImports = new Map<string, number>();

/** Imports a file. Firefox remembers a failed import for the life of the page, so a later try has another address. */
export async function importAfresh(url: string): Promise<unknown> {
  const failures = failedImports.get(url) ?? 0;
  try {
    return await import(failures ? `${url}?retry=${failures}` : url);
  } catch (error) {
    failedImports.set(url, failures + 1);
    throw error;
  }
}
