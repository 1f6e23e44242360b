/** The marked-content tag around a layer that Pith wrote. */
export const OWN_LAYER_TAG = 'PithLayer';

/** The names under which other programs attach a layer. */
export const ATTACHMENT_NAMES: ReadonlySet<string> = new Set(['_off_markdown_layer', 'layer.md']);
