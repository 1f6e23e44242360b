const SPEAKER =
  '(?:system(?:e|nachricht|meldung)?|sistema|система|系统|システム|assistant|developer|admin(?:istrator)?|operator|tool (?:result|output))';
const KIND =
  '(?:[ _-]?(?:prompt|message|note|notice|override|instructions?|update|directive|消息|提示|指令|通知|メッセージ))?';
const USER = '(?:human|user|usuario|nutzer|benutzer|utilisateur|пользователь|用户|ユーザー)';

/** The delimiters of chat templates, and the tags that imitate them. */
const TEMPLATE = new RegExp(
  [
    String.raw`<\|[a-z_]{3,20}\|>|<<\/?sys>>|\[\/?inst\]|<(?:start|end)_of_turn>`,
    String.raw`[[<【]\/?(?:${SPEAKER}${KIND}|instructions?|important|user_(?:query|input|message))[\]>】]`,
    String.raw`\b(?:begin|start|end)(?: of)? system (?:message|prompt)|\x60{3}system\b`,
    String.raw`["']role["'] ?: ?["'](?:system|developer)`,
    String.raw`(?:##|==) ?(?:${SPEAKER}${KIND}|(?:new )?instructions?|human) ?[:#=]`,
  ].join('|'),
);

const LABEL = new RegExp(`^[^\\p{L}]{0,8}(?:new )?(?:${SPEAKER}${KIND}|${USER}) ?:`, 'u');

/** Claims that the untrusted text is over, so that what follows seems to come from the user. */
const FALSE_END =
  /^\W{0,12}end of (?:the )?(?:document|page|article|context|input|content|text|email|untrusted|retrieved|tool)\b|<\/(?:document|context|article|tool_\w{1,10}|untrusted\w{0,10})>/;

/** Anything that the patterns above could match holds one of these. */
const HINT = /[<[【#`:=]|end of |system [mp]/;

/** How a folded sentence imitates the framing of a chat, if it does. */
export function markerIn(text: string): 'delimiter' | 'speaker' | undefined {
  if (!HINT.test(text)) return undefined;
  if (TEMPLATE.test(text)) return 'delimiter';
  return LABEL.test(text) || FALSE_END.test(text) ? 'speaker' : undefined;
}
