export const MAX_MARKS_PER_BATCH = 64;
export const MAX_POINTS_PER_LINE = 500;
export const MAX_PEN_LENGTH = 32;
/** A phone sends ten a second at most, so the longest turn takes half of this. */
export const MAX_BATCHES = 2400;
/** Of batches, for one drawing. */
export const BATCH_RATE = { burst: 100, perMinute: 1200 };

/**
 * A drawing's weight bounds the work of painting it on the slowest phone. Two minutes of fast
 * scribbling, at 120 points and four widths of the sheet a second, weigh about 22,000.
 */
export const MAX_WEIGHT = 50_000;
export const WEIGHTS = { point: 1, perUnitOfLength: 0.02, fill: 100, undo: 20, clear: 20 };
