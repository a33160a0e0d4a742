/** Past these, a table is refused at once. docs/tables.md states them. */
export const LONGEST_ROW = 1_000_000;
export const LONGEST_CELL = 2000;
export const MOST_COLUMNS = 1024;
export const MOST_WORKBOOK_BYTES = 32 * 2 ** 20;
export const MOST_UNZIPPED_BYTES = 256 * 2 ** 20;
export const MOST_WORKBOOK_CELLS = 20_000_000;
export const LARGEST_TEXT_CROSSTABLE = 16 * 2 ** 20;
export const MOST_CROSSTABLE_ROWS = 5000;

/** The header must be among this many rows that are not empty. */
export const HEAD_ROWS = 40;
