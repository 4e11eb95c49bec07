/** Competition and survival points are kept in whole hundredths, so that sums are exact. */
export const HUNDREDTHS = 100;
