/** A larger file is refused. This module imports nothing, so a caller can check before it loads pdf.js. */
export const MAX_PDF_BYTES: number = 200 * 1024 * 1024;

/** The most pages that one reading takes. A page range can pick from a longer document. */
export const MAX_PDF_PAGES = 5000;
