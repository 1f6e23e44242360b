/**
 * The lexicon is learned from English pages. These Chinese and Japanese labels of a site's furniture are read as the
 * English words that it knows them by.
 */
const GLOSSES: Readonly<Record<string, string>> = {
  'copyright © all rights reserved':
    '版权所有 版權所有 版权声明 版權聲明 ICP备 ICP证 公网安备 禁止转载 不得转载 無断転載',
  'related posts': '相关文章 相关阅读 相关新闻 相关推荐 相關文章 相關新聞 延伸阅读 延伸閱讀 関連記事',
  'recommended posts': '猜你喜欢 为你推荐 推荐阅读 推薦閱讀 おすすめ記事',
  'popular posts': '热门文章 热门推荐 热点排行 点击排行 排行榜 熱門文章 人気記事',
  'recent posts': '最新文章 近期文章 新着記事',
  'previous post': '上一篇 前の記事',
  'next post': '下一篇 次の記事',
  'leave a comment': '发表评论 發表評論 コメントする',
  'share this': '分享到 分享至 シェアする',
  'follow us': '关注我们 關注我們 扫码关注 扫一扫',
  'sign in': '登录 登入 ログイン',
  'about us': '关于我们 關於我們 会社概要',
  'contact us': '联系我们 聯絡我們 お問い合わせ',
  'privacy policy': '隐私政策 隱私權政策 免责声明 プライバシーポリシー',
  'back to top': '返回顶部 回到顶部',
  'read more': '阅读全文 查看更多 続きを読む',
};

const GLOSS_OF = new Map(
  Object.entries(GLOSSES).flatMap(([gloss, labels]) => labels.split(' ').map((label) => [label, gloss] as const)),
);
const LABEL = new RegExp([...GLOSS_OF.keys()].join('|'), 'g');
/** In a longer text, the same characters are part of a sentence. */
const MAX_LABEL_LENGTH = 60;

export function glossed(text: string): string {
  return text.length > MAX_LABEL_LENGTH ? text : text.replaceAll(LABEL, (label) => ` ${GLOSS_OF.get(label)} `);
}
