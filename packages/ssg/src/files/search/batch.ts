/** Cuts a list into runs of at most `limit`. An item that is larger has a run to itself. */
export function batch<T>(items: T[], limit: number, measure: (item: T) => number): T[][] {
  const batches: T[][] = [];
  let filled = Number.POSITIVE_INFINITY;
  for (const item of items) {
    const size = measure(item);
    if (filled + size > limit) {
      batches.push([]);
      filled = 0;
    }
    batches.at(-1)?.push(item);
    filled += size;
  }
  return batches;
}
