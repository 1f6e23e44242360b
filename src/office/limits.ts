const MB = 1024 * 1024;

/** A larger file is refused. This module imports nothing, so a caller can check before it reads the file. */
export const MAX_OFFICE_BYTES: number = 200 * MB;

/** All that a ZIP holds, pictures included. */
export const MAX_UNPACKED_BYTES: number = 1024 * MB;

/** anydoc's own limits on one part and on all that it reads. Checking them first saves unpacking in vain. */
export const MAX_PART_BYTES: number = 128 * MB;
export const MAX_READ_BYTES: number = 512 * MB;

/** A CSV file, or a part that is parsed into a DOM, takes many times its size in memory. */
export const MAX_PARSED_BYTES: number = 32 * MB;

/** The most cells of a CSV file or a sheet. Each takes most of a kilobyte by the time that it is written. */
export const MAX_CELLS = 1_000_000;

/** anydoc takes two kilobytes for each cell that it reads at once, so it gets a sheet in bands of about this length. */
export const BAND_LENGTH: number = MB / 4;
