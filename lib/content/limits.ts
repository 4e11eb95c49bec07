export const MAX_SOURCE = 1000;
/** For a fact's name, picture search words, and each list of tags or keywords. */
export const MAX_LABEL = 200;
export const MAX_NOTE = 500;
/** Three languages of Arabic script, percent-encoded, with room for a paste that is too long. */
export const MAX_FORM_BYTES = 256 * 1024;

export const PAGE_SIZE = 25;
export const SHEET_SIZE = 50;
export const VERSIONS_SHOWN = 30;
export const MAX_IMPORT_QUESTIONS = 10_000;
