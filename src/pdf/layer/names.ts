/** The marked-content tag around a layer that Pith wrote. */
export const OWN_LAYER_TAG = 'PithLayer';

/** The tag around each piece of text that such a layer stands in for. */
export const OWN_TEXT_TAG = 'Pith';

/** The names under which other programs attach a layer. */
export const ATTACHMENT_NAMES: ReadonlySet<string> = new Set(['_off_markdown_layer', 'layer.md']);
