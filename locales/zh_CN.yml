language: zh-CN
description: 一键将标签页转为适合语言模型的干净 Markdown，显示节省的 token，并对提示注入发出警告。

common:
  allow: 允许访问
  cancel: 取消
  close: 关闭
  copy: 复制
  delete: 删除
  download: 下载
  next: 下一段
  previous: 上一段

menu:
  copy: 复制为 Markdown
  save: 保存为 Markdown
  last: 显示上次的剪藏
  workbench: 工作台

badge:
  none: 复制为 Markdown
  busy: Pith 正在读取此标签页
  done: 已复制
  partial: 已复制此标签页的一部分
  warning: 已复制，但有提示注入警告
  failed: Pith 无法复制此标签页
  waiting: 剪藏已就绪，点击即可复制。

status:
  copied: 已复制
  saved: 已保存
  waiting: 可以复制
  ready: 可以复制

failure:
  browser_page: 浏览器不允许扩展读取此页面。请打开网页或 PDF 后重试。
  store_page: 浏览器不允许扩展读取扩展商店。请手动选中文字并复制。
  file_access: Pith 无权访问本地文件。请在扩展详情中开启“允许访问文件网址”，或把文件拖到工作台。
  tab_closed: Pith 读完之前，标签页已关闭或跳转。请重新打开页面后再试。
  empty: 这里没有可复制的文字。如果页面仍在加载，请稍后重试。
  only_frame: 这里的内容都在来自其他网站的框架中，Pith 无法读取。请在新标签页中打开该框架。
  only_canvas: 此页面绘制在画布上，没有可读取的文字。请先导出为 PDF 或文档再剪藏。
  page_too_large: 此页面超过 200 万个节点，超出了 Pith 的上限。请只打开其中一部分，例如一章。
  hidden_address: Pith 无法读取此标签页。如果它显示的是某个网站生成的 PDF，请允许访问，以便 Pith 得知是哪个网站；否则请打开一个网页。
  needs_access: Pith 需要你的许可才能读取 {detail}。
  unreachable: 页面未能加载。请检查网址和网络后重试。
  http_error: 网站返回了错误 {detail}。请检查网址，并确认已登录。
  is_download: 此网址是下载文件，不是页面。请保存文件后再转换。
  timeout: 加载超时，请重试。
  refused: 防护等级为“严重”，此配置在该等级下不会复制任何内容。请查看检测结果，或改用其他配置。
  clipboard: 浏览器拒绝写入剪贴板。请重试，或下载此剪藏。
  download: 无法保存文件（{detail}）。请检查浏览器的下载文件夹。
  password_needed: 此 PDF 已加密，请输入密码。
  password_wrong: 密码不正确，请重试。
  pdf_unfetchable: 网站不再次提供此 PDF（提交表单后常会如此）。请先保存，再打开保存的文件。
  pdf_damaged: 此 PDF 已损坏，无法读取。请重新下载。
  pdf_scanned: 此 PDF 是不含文字的扫描件。请先进行 OCR 识别。
  pdf_too_large: 此 PDF 超过 200 MB 或 5,000 页。请拆分文件，或选择页码范围。
  not_pdf: 这不是 PDF，只有 PDF 才能转为自适应 PDF。
  pdf_signed: 此 PDF 带有签名，添加文字层会使签名失效。请使用签名前的副本。
  pdf_encrypted: 此 PDF 已加密，无法写入。请另存一份不带密码的副本。
  page_range: 文档中没有这些页。请按 1-5, 8 的格式填写。
  file_damaged: 文件已损坏，或与扩展名不符。请用对应的程序打开后重新保存。
  file_encoding: 此文件中有不是有效 UTF-8 的字符。请用编辑器打开后另存为 UTF-8。
  file_encrypted: 此文件有密码保护。请另存一份不带密码的副本。
  file_too_large: 此文件超过 200 MB，或解压后超过 1 GB。请先拆分。
  cancelled: 已取消，剪贴板未改动。
  unexpected: 出错了（{detail}）。请重试。

gap:
  frame: 有一个来自其他网站的框架无法读取。可在新标签页中打开后复制。
  canvas: 页面的一部分绘制在画布上，无法读取。
  virtual_list: 页面只绘制了长列表或编辑器的一部分，其余内容不在副本中。
  pages_without_text: 第 {detail} 页没有文字，可能是扫描页。
  page_range: 只读取了第 {detail} 页。

scope:
  auto: 自动
  article: 正文
  page: 整页
  selection: 选区

tab:
  markdown: Markdown
  preview: 预览
  guard: 防护
  left_out: 未收录

baseline:
  html: 页面 HTML
  select_all: 全选复制
  plain_text: 纯文本

savings:
  title: 节省的 token
  copy: Pith
  saved: 节省 {percent}%
  larger: Pith 多 {percent}%

popup:
  nothingYet: 还没有剪藏。请打开一个页面，再点击 Pith 按钮。
  reading: 正在读取…
  readingPage: 正在读取第 {done} 页，共 {total} 页
  counting: 正在统计…
  tokens: '{count} token'
  copiedPart: 已复制第 {part} 部分，共 {parts} 部分
  copyPart: 复制第 {part} 部分
  partSize: 对话有长度限制时，每部分
  comments: 评论（{count}）
  views: 剪藏的视图
  editor: 已复制的文字，可以编辑
  stretch: 第 {index} 段，共 {count} 段。复制时包含全部。
  nothingLeftOut: 此范围没有略去任何内容。
  selectionOnly: 只复制了你选中的内容。
  copyPage: 复制页面
  draftKept: 你对“{title}”的修改已另行保留。
  restoreDraft: 恢复
  discardDraft: 丢弃
  pages: 页码
  allPages: 全部 {count} 页，或填写如 1-5, 8
  somePages: 例如 1-5, 8
  password: 密码
  read: 读取
  openDetails: 打开 Pith 的详情
  pick: 选取要保留或去除的元素
  picked: 已按你的选取复制。
  saveRule: 存为网站规则
  ruleSaved: 已存为 {host} 的规则。
  ruleMissed: 此网站的规则没有匹配到内容，已改用“自动”。
  settingsUnreadable: 无法读取你的设置，已使用默认值。
  collect: 加入收集
  collected: 已收集
  workbenchWith: 工作台（已收集 {count} 项）

adaptive:
  save: 自适应 PDF
  help: 另存一份外观不变、但文字提取工具会读成 Markdown 的 PDF
  writing: 正在写入…

welcome:
  pin: 在拼图图标的菜单中，把 Pith 固定到工具栏。
  click: 在任意网页或 PDF 上点击它，或按 Alt+Shift+M。
  paste: 粘贴到 AI 对话或笔记中。
  sample: 示例页面
  try: 用这个示例试试 Pith
  privacy: Pith 只在你要求时读取标签页，任何内容都不会离开你的电脑。

picker:
  keep: 保留
  drop: 去除
  help: 点击或按 Enter 选取，按住 Shift 为去除。↑ 扩大，↓ 缩小，Esc 取消。

guard:
  risk: 提示注入风险：{level}。
  wasRemoved: 可疑文字已从副本中移除。
  isInCopy: 副本中含有可能针对 AI 的文字。
  removeFlagged: 移除
  removed: 已移除
  kept: 在副本中
  show: 在页面中显示
  restore: 恢复
  removeAgain: 再次移除
  saveReport: 保存报告
  page: 第 {page} 页
  highest: 检测到的最高等级
  caveat: 任何检测都无法发现所有注入。
  onlyConcealed: 已移除隐藏的文字，其中没有发现指令。
  unlisted: 另有 {count} 项见报告。

level:
  none: 未发现
  low: 低
  medium: 中
  high: 高
  critical: 严重

threat:
  override: 覆盖指令
  role: 切换角色或模式
  extraction: 索取提示词或机密
  markers: 伪造系统或对话标记
  addressed: 写给 AI
  secrecy: 要求保密
  tools: 指使调用工具
  leak: 外传数据
  memory: 植入记忆
  steering: 操纵评价
  obfuscation: 经过伪装

hidden:
  alt: 位于图片描述中
  metadata: 位于元数据中
  source: 位于公式源码中
  label: 位于隐藏标签中
  panel: 位于折叠面板中
  fade_in: 尚未淡入
  fallback: 位于供无脚本浏览器使用的版本中
  uncertain: 可能不可见
  ocr: 位于扫描件的文字层
  not_rendered: 未显示
  tiny: 小到无法阅读
  colour: 与背景同色
  transparent: 透明
  clipped: 被裁掉
  off_page: 在页面之外
  covered: 被遮盖
  characters: 用不可见字符写成
  layer: 与页面内容不符的文字层

profile:
  chat: 对话
  strict: 严格
  rag: RAG
  search: 搜索
  archive: 存档

format:
  markdown: Markdown
  jsonl: JSON Lines，每行一个分块
  text: 纯文本
  archive: 含记录和原件的 ZIP

tables:
  grid: 保留为表格
  rows: 每行一条
  omit: 略去

chunking:
  heading: 按标题
  size: 按大小

options:
  title: 选项
  import: 导入
  export: 导出
  save: 保存
  replace: 替换无法读取的设置
  saved: 已保存。
  imported: 设置已导入并保存。
  unsaved: 有尚未保存的修改。
  problem: 未做任何改动。位置 {place}：{message}
  unreadable: 无法读取已存的设置（位置 {place}：{message}）。它们未被改动，目前使用默认值。可以先导出留底。
  profile: 配置
  profiles: 配置
  use: 使用此配置
  inUse: 使用中
  duplicate: 创建副本
  copyOf: '{name} 的副本'
  name: 名称
  format: 输出
  scope: 范围
  tables: 表格
  chunking: 分块方式（用于 JSON Lines）
  chunkSize: 每块最多 token 数
  tokenizer: 分词器
  otherTokenizer: 其他模型（估算）
  fileName: 文件名
  prompt: 放在正文前的提示词
  links: 链接
  images: 图片
  comments: 评论
  frontMatter: 元数据头
  removeFlagged: 替换被标记的段落
  refusesCritical: 严重等级时不复制
  rules: 网站规则
  rulesHelp: 规则用于纠正 Pith 在某个网站上的行为，也可以用弹窗中的选取工具生成。任何规则都不会放行隐藏的文字。
  addRule: 添加规则
  host: 域名
  asUsual: 照常
  warnAt: 警告的起始等级
  keep: 只保留（每行一个选择器）
  drop: 去除（每行一个选择器）

problem:
  json: 不是有效的 JSON（{detail}）。
  encoding: 有不是有效 UTF-8 的字符。请将文件另存为 UTF-8。
  version: 此版本的 Pith 只能读取版本 1。
  missing: 缺少此项。
  unknown_key: 没有这个键。
  type: 类型必须是 {detail}。
  choice: 必须是以下之一：{detail}。
  empty: 不能为空。
  too_long: 最多 {detail} 个字符。
  chunk_size: 必须是 64 到 100,000 之间的整数。
  file_name: 必须是文字，花括号中只能填 title、host、date 或 author。
  host: 必须是域名，例如 example.org 或 *.example.org。
  selector: “{detail}”不是 CSS 选择器。
  same_id: 有两个配置的 id 都是“{detail}”。
  no_profile: 没有配置“{detail}”。

workbench:
  files: 文件和文件夹
  dropHelp: 可将 PDF、DOCX、PPTX、XLSX、EPUB、CSV、HTML、Markdown 或文本拖到本页任意位置。
  chooseFiles: 选择文件
  chooseFolder: 选择文件夹
  addresses: 网址
  addressHelp: 粘贴或拖入网址列表
  addAddresses: 添加网址
  tabs: 打开的标签页
  tabsHelp: Pith 会先请求查看标签页，再请求访问你勾选的网站。
  listTabs: 列出标签页
  allTabs: 此窗口中的全部
  noTabs: 此窗口中没有打开的网页。
  addTabs: 添加勾选的标签页（{count}）
  empty: 来源和你在弹窗中收集的剪藏会显示在这里。
  totals: 已完成 {done} / {all} · {tokens} token
  retry: 重试（{count}）
  clear: 清空
  confirmClear: 这些结果尚未保存，仍要清空吗？
  zip: 下载 ZIP
  copyAll: 全部复制
  copied: 已复制 {count} 个文档，共 {tokens} token。
  warnings: 有 {count} 个来源含有可能针对 AI 的文字，点开可查看详情。
  sameAs: 与 {name} 内容相同
  unstyled: 缺少样式表，无法完整检查隐藏的文字。
  unknownKind: Pith 不读取这类文件。
  styleSheet: 这是样式表，只用于排版已保存的页面。
  previewCut: 预览到此为止，输出中包含全文。
  notAnAddress: 这一行中没有网址。

column:
  source: 来源
  state: 状态
  tokens: Token
  saved: 节省
  guard: 防护

row:
  queued: 等待中
  reading: 读取中…
  done: 完成
  failed: 失败
  skipped: 已跳过
  cancelled: 已取消
  needs_access: 需要权限
