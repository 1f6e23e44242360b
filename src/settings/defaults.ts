import type { Profile, Settings } from './schema.ts';

export const CHAT: Profile = {
  id: 'chat',
  name: 'Chat',
  format: 'markdown',
  scope: 'auto',
  links: true,
  images: false,
  tables: 'grid',
  comments: false,
  frontMatter: true,
  flagged: 'keep',
  refusesCritical: false,
  chunking: 'heading',
  chunkSize: 512,
  fileName: '{title}',
  prompt: '',
  tokenizer: 'o200k_base',
};

export const DEFAULT_SETTINGS: Settings = {
  version: 1,
  profile: CHAT.id,
  profiles: [
    CHAT,
    { ...CHAT, id: 'strict', name: 'Strict', links: false, flagged: 'remove', refusesCritical: true },
    { ...CHAT, id: 'rag', name: 'RAG', format: 'jsonl' },
    { ...CHAT, id: 'search', name: 'Search', format: 'text', links: false },
    { ...CHAT, id: 'archive', name: 'Archive', format: 'archive', images: true, comments: true },
  ],
  rules: [],
};
