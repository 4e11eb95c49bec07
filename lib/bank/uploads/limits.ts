export const MAX_PICTURE_MEGABYTES = 15;
/** Phones save at most about 50, and a JPEG is decoded at a fraction of its size. */
export const MAX_JPEG_MEGAPIXELS = 110;
/** The other formats are decoded whole. */
export const MAX_MEGAPIXELS = 25;
export const LONGEST_SIDE = 1024;
/** Fits one commit. */
export const MAX_STORED_BYTES = 480_000;
