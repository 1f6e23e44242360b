// The legacy build, because Node.js lacks built-ins that the other one needs to read fonts.
import { getDocument, VerbosityLevel, type PDFDocumentProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { ClipError } from '../clip/failure.ts';
import { MAX_PDF_BYTES } from './limits.ts';

export interface OpenOptions {
  /** Where pdf.js's character maps are: an address, or in Node.js a path. It ends with a slash. */
  cMapUrl: string;
  password?: string;
}

/** Two letters or more, so that a Windows drive is not one. */
const URL_SCHEME = /^[a-z][a-z-]+:/;

/**
 * pdf.js has two loaders for browsers. One needs `document`, which a worker lacks, and the other also asks for fonts,
 * which are not shipped. This one fetches character maps and nothing else.
 */
class CharacterMapLoader {
  readonly #cMapUrl: string;

  constructor({ cMapUrl }: OpenOptions) {
    this.#cMapUrl = cMapUrl;
  }

  async fetch({ kind, filename }: { kind: string; filename: string }): Promise<Uint8Array> {
    const response = kind === 'cMapUrl' ? await fetch(this.#cMapUrl + filename) : undefined;
    if (!response?.ok) throw new Error(`${filename} is not available.`);
    return response.bytes();
  }
}

/** Opens a copy of the bytes, since pdf.js detaches what it is given. The caller destroys `loadingTask`. */
export async function openPdf(bytes: Uint8Array, { cMapUrl, password }: OpenOptions): Promise<PDFDocumentProxy> {
  if (bytes.length > MAX_PDF_BYTES) throw new ClipError('pdf-too-large');
  const task = getDocument({
    data: new Uint8Array(bytes),
    password,
    cMapUrl,
    useWorkerFetch: false,
    ...(URL_SCHEME.test(cMapUrl) && { BinaryDataFactory: CharacterMapLoader }),
    // Nothing is rendered, so no image is decoded and no font installed.
    maxImageSize: 0,
    disableFontFace: true,
    useSystemFonts: true,
    isOffscreenCanvasSupported: false,
    useWasm: false,
    fontExtraProperties: true,
    verbosity: VerbosityLevel.ERRORS,
  });
  try {
    return await task.promise;
  } catch (error) {
    await task.destroy();
    if (!(error instanceof Error)) throw error;
    if (error.name === 'PasswordException') throw new ClipError(password ? 'password-wrong' : 'password-needed');
    throw new ClipError('pdf-damaged', error.message);
  }
}
