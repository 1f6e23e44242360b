import { expose } from 'comlink';
import { attempt } from '../../clip/failure.ts';
import type { OfficeExtension } from '../../office/extensions.ts';
import { readOffice } from '../../office/read-office.ts';

const api = {
  read: (content: Blob, extension: OfficeExtension) =>
    attempt(async () => readOffice(await content.bytes(), extension)),
};

export type OfficeApi = typeof api;

expose(api);
