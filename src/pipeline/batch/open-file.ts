import { ClipError } from '../../clip/failure.ts';
import { isOfficeExtension } from '../../office/extensions.ts';
import { capturePage } from '../../page/capture.ts';
import { renderSavedPage } from '../../page/saved-page.ts';
import { MAX_PDF_BYTES as MAX_FILE_BYTES } from '../../pdf/limits.ts';
import { decodeText } from '../../text/decode-text.ts';
import { pageBaselines } from '../../tokens/savings.ts';
import { extensionOf, fileKindOf } from './file-kind.ts';
import type { FileSource, Opened, OpenOptions } from './source.ts';

export async function openFile(source: FileSource, { selectors }: OpenOptions): Promise<Opened> {
  const { content, path } = source;
  if (content.size > MAX_FILE_BYTES) throw new ClipError('file-too-large');
  const url = source.url ?? `file:///${encodeURIComponent(path.slice(path.lastIndexOf('/') + 1))}`;
  const extension = extensionOf(path);
  const kind = fileKindOf(path);
  if (isOfficeExtension(extension)) return { capture: { kind: 'office', extension, url, content } };
  // Bytes that are not Unicode would be copied as replacement marks, and the letters lost without a word.
  if (kind === 'text' && /[\p{L}\p{N}]\uFFFD|\uFFFD[\p{L}\p{N}\uFFFD]/u.test(await decodeText(content)))
    throw new ClipError('file-encoding');
  if (kind !== 'page') return { capture: { kind: kind === 'pdf' ? 'pdf' : 'text', url, content } };

  using page = await renderSavedPage(content, source);
  const { capture } = capturePage(page.document, selectors);
  if (capture.kind === 'pdf') throw new ClipError('only-frame');
  const { html, unstyled } = page;
  return {
    capture: { ...capture, url: page.url ?? url },
    baselines: pageBaselines(html, page.document),
    html,
    unstyled,
  };
}
