let failures = 0;

/** Imports a file. Firefox remembers a failed import for the life of the page, so a later try has another address. */
export async function importAfresh(url: string): Promise<unknown> {
  try {
    return await import(failures ? `${url}?retry=${failures}` : url);
  } catch (error) {
    failures++;
    throw error;
  }
}

const requests = new Map<string, Promise<unknown>>();

/** A function that fetches a chunk of late code. All who ask share one request, until that fails. */
export const chunkAt = (url: string) => (): Promise<unknown> => {
  if (!requests.has(url)) {
    const request = importAfresh(url);
    requests.set(url, request);
    request.catch(() => requests.delete(url));
  }
  return requests.get(url)!;
};
