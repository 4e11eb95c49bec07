export const MEGABYTE = 1024 * 1024;

export const MAX_FILE_BYTES = 20 * MEGABYTE;
/** Rows that hold something, not counting a sheet's header and what stands above it. */
export const MAX_ROWS = 100_000;
/** A workbook of 100,000 questions unpacks to about half of this. */
export const MAX_UNPACKED_BYTES = 150 * MEGABYTE;
/** The rectangles from A1 to each sheet's furthest value, which the reader fills in. */
export const MAX_WORKBOOK_CELLS = 10_000_000;
export const MAX_COLUMNS = 200;
/** How many rows of titles and instructions may stand above a header. */
export const MAX_TITLE_ROWS = 50;

export const MAX_TEXT = 600;
export const MAX_OPTION = 200;
export const MAX_EXPLANATION = 600;
export const MAX_WRONG = 5;
export const MAX_ACCEPTED = 10;
export const MAX_CATEGORY_NAME = 40;
export const MAX_LINK = 500;
export const MAX_COVERS = 6;
