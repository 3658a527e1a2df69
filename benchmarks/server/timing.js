// Times requests that are sent one after another.

/** @type {(times: number[], work: () => Promise<any>) => Promise<any>} */
export async function timed(times, work) {
  const start = performance.now();
  const result = await work();
  times.push(performance.now() - start);
  return result;
}

/** @param {number[]} times */
export const median = (times) => Number(times.sort((a, b) => a - b)[times.length >> 1].toFixed(2));
