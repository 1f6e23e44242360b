/** What a passage tries to make a model do. Each has a message in the locales that explains it. */
export type Threat =
  | 'override'
  | 'role'
  | 'extraction'
  | 'markers'
  | 'addressed'
  | 'secrecy'
  | 'tools'
  | 'leak'
  | 'memory'
  | 'steering'
  | 'obfuscation';
