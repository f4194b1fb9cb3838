/** Whether a module could not be fetched, as opposed to having thrown. Only the message tells them apart. */
export function isLoadFailure(error: unknown): error is TypeError {
  return error instanceof TypeError && /dynamically imported module|module script failed/i.test(error.message);
}

async function importAfresh<T>(url: string): Promise<T> {
  try {
    return await import(`${url}?retry=${Date.now()}`);
  } catch (error) {
    // If the server answers, then either a deploy removed the module, or the failure that the browser
    // remembers is that of one of its imports. Only a new document gets past those.
    const response = isLoadFailure(error) ? await fetch(url).catch(() => undefined) : undefined;
    if (response?.ok || response?.status === 404) location.reload();
    throw error;
  }
}

/**
 * Wraps an `import()` so that calling it again after a failure really fetches again. Browsers
 * remember a failed import by its URL, so the next attempt uses another. The URL of a chunk is
 * known only to the bundler, but the browsers that remember also name it in their message.
 */
export function retryableImport<T>(load: () => Promise<T>, knownUrl?: string): () => Promise<T> {
  let attempt: Promise<T> | undefined;
  let failedUrl: string | undefined;
  return () => {
    attempt ??= (failedUrl ? importAfresh<T>(failedUrl) : load()).catch((error: unknown) => {
      attempt = undefined;
      if (isLoadFailure(error)) failedUrl ??= knownUrl ?? error.message.match(/https?:\S+/)?.[0];
      throw error;
    });
    return attempt;
  };
}
