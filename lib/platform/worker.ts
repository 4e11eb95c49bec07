/** What a job gives when it is stopped at its deadline. */
export const TOO_SLOW = Symbol("too slow");

/** What a job gives when too many are waiting already. */
export const BUSY = Symbol("busy");
/** Of the uploads in line. A classroom's pictures fit. */
export const MOST_WAITING = { jobs: 60, bytes: 200 * 1024 * 1024 };

const waiting = { jobs: 0, bytes: 0 };
let lastJob: Promise<unknown> = Promise.resolve();

function run<Output>(
  module: string,
  input: unknown,
  deadlineMs: number,
): Promise<Output | typeof TOO_SLOW> {
  const { promise, resolve, reject } = Promise.withResolvers<Output | typeof TOO_SLOW>();
  const worker = new Worker(module, { type: "module" });
  const timer = setTimeout(() => resolve(TOO_SLOW), deadlineMs);
  worker.onmessage = ({ data }: MessageEvent<Output>) => resolve(data);
  worker.onerror = (event) => {
    event.preventDefault();
    reject(new Error(event.message));
  };
  worker.postMessage(input);
  return promise.finally(() => {
    clearTimeout(timer);
    worker.terminate();
  });
}

/**
 * Runs heavy work on another thread, so that no live room waits for it. Jobs run one at a time,
 * and each thread ends with its job, which bounds the memory that they take and gives it back.
 */
export function inWorker<Output>(
  module: string,
  input: unknown,
  deadlineMs: number,
): Promise<Output | typeof TOO_SLOW> {
  const job = lastJob.then(() => run<Output>(module, input, deadlineMs));
  lastJob = job.catch(() => {});
  return job;
}

/** Like `inWorker`, for what a visitor has uploaded: it is turned away when the line is full. */
export async function uploadInWorker<Output>(
  module: string,
  input: { bytes: Uint8Array },
  deadlineMs: number,
): Promise<Output | typeof TOO_SLOW | typeof BUSY> {
  const { length } = input.bytes;
  if (waiting.jobs >= MOST_WAITING.jobs || waiting.bytes + length > MOST_WAITING.bytes) return BUSY;
  waiting.jobs++;
  waiting.bytes += length;
  try {
    return await inWorker<Output>(module, input, deadlineMs);
  } finally {
    waiting.jobs--;
    waiting.bytes -= length;
  }
}

/** Makes the calling module a job for `inWorker`. */
export function serveJob<Input, Output>(job: (input: Input) => Promise<Output>): void {
  self.onmessage = async ({ data }: MessageEvent<Input>) => self.postMessage(await job(data));
}
