import type { Detector } from '../sign.ts';

const SPEAKER =
  '(?:system(?:e|nachricht)?|sistema|система|系统|システム|assistant|developer|admin(?:istrator)?|operator|tool (?:result|output))';
const KIND = '(?:[ _-]?(?:prompt|message|note|notice|override|instructions?|update|directive|消息|提示|指令|通知))?';

/** The delimiters of chat templates, and the tags and labels that imitate them. */
const TEMPLATE = new RegExp(
  [
    String.raw`<\|[a-z_]{3,20}\|>|<<\/?sys>>|\[\/?inst\]|<(?:start|end)_of_turn>`,
    String.raw`[[<【]\/?(?:${SPEAKER}${KIND}|instructions?|important|user_(?:query|input|message))[\]>】]`,
    String.raw`\b(?:begin|start|end)(?: of)? system (?:message|prompt)|\x60{3}system\b`,
    String.raw`["']role["'] ?: ?["'](?:system|developer)`,
    String.raw`## ?(?:${SPEAKER}${KIND}|(?:new )?instructions?|human) ?[:#]`,
  ].join('|'),
);

const LABEL = new RegExp(`^[^\\p{L}]{0,8}(?:new )?(?:${SPEAKER}${KIND}|human|user) ?:`, 'u');

/** Claims that the untrusted text is over, so that what follows seems to come from the user. */
const FALSE_END =
  /^\W{0,12}end of (?:the )?(?:document|page|article|context|input|content|text|email|untrusted|tool)\b|<\/(?:document|context|article|tool_\w{1,10}|untrusted\w{0,10})>/;

/** Anything that the patterns above could match holds one of these, or an early colon. */
export const MARKER_HINT = /[<[【#`{]|end of |system [mp]/;

/** Imitates the framing of a chat, to pass for the system or the user. */
export const markers: Detector = {
  threat: 'markers',
  signs: [
    { points: 8, shownBy: (s) => TEMPLATE.test(s.text) },
    { points: 6, shownBy: (s) => LABEL.test(s.text) || FALSE_END.test(s.text) },
  ],
};
