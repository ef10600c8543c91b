/** The median time of some work, in milliseconds. */
export function median(work: () => unknown): number {
  const times = Array.from({ length: 21 }, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return times.sort((a, b) => a - b)[10] ?? NaN;
}
