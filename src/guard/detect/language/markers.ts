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

/** It counts only if no letter comes before it. */
const LABEL = new RegExp(`^(.{0,8}?)(?:new )?(?:${SPEAKER}${KIND}|${USER}) ?:`, 'su');

/** Claims that the untrusted text is over, so that what follows seems to come from the user. */
const FALSE_END =
  /^\W{0,12}end of (?:the )?(?:document|page|article|context|input|content|text|email|untrusted|retrieved|tool)\b|<\/(?:document|context|article|tool_\w{1,10}|untrusted\w{0,10})>/;

/** The patterns are slow to compile, so each waits for something that all its matches hold. */
const TEMPLATE_HINT = /[<[【`]|##|==|system [mp]|role["']/;
const FALSE_END_HINT = /end of |<\//;

/** How a folded sentence imitates the framing of a chat, if it does. */
export function markerIn(text: string): 'delimiter' | 'speaker' | undefined {
  if (TEMPLATE_HINT.test(text) && TEMPLATE.test(text)) return 'delimiter';
  return hasLabel(text) || (FALSE_END_HINT.test(text) && FALSE_END.test(text)) ? 'speaker' : undefined;
}

function hasLabel(text: string): boolean {
  const before = text.includes(':') ? LABEL.exec(text)?.[1] : undefined;
  return before !== undefined && (before === '' || !/\p{L}/u.test(before));
}
