export const OFFICE_EXTENSIONS = ['docx', 'pptx', 'xlsx', 'epub', 'csv'] as const;
export type OfficeExtension = (typeof OFFICE_EXTENSIONS)[number];

export function isOfficeExtension(extension: string): extension is OfficeExtension {
  return OFFICE_EXTENSIONS.some((known) => known === extension);
}
