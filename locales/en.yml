language: en
description: One click turns the tab into clean Markdown for a language model, shows the tokens saved, and warns of prompt injection.

common:
  allow: Allow access
  cancel: Cancel
  close: Close
  copy: Copy
  delete: Delete
  download: Download
  next: Next
  previous: Previous

menu:
  copy: Copy as Markdown
  save: Save as Markdown
  last: Show last clip
  workbench: Workbench

badge:
  none: Copy as Markdown
  busy: Pith is reading this tab
  done: Copied
  partial: Copied part of this tab
  warning: Copied, with a warning of prompt injection
  failed: Pith could not copy this tab
  waiting: The clip is ready. Click to copy it.

status:
  copied: Copied
  saved: Saved
  waiting: Ready to copy
  ready: Ready to copy

failure:
  browser_page: The browser lets no extension read this page. Open a web page or a PDF, and try again.
  store_page: The browser lets no extension read its extension store. Select the text and copy it by hand.
  file_access: Pith has no access to local files. Turn on “Allow access to file URLs” in its details, or drop the file on the workbench.
  tab_closed: The tab was closed, or moved to another page, before Pith had read it. Open the page and try again.
  empty: There is no text here to copy. If the page is still loading, wait and try again.
  only_frame: All the content here is in a frame from another site, which Pith cannot read. Open the frame in a tab of its own.
  only_canvas: This page is drawn on a canvas and has no text to read. Export it as a PDF or a document, and clip that.
  page_too_large: This page has over 2 million nodes, which is more than Pith reads. Open a part of it, such as one chapter.
  hidden_address: Pith cannot read this tab. If it shows a PDF that a site has made, allow access so that Pith can see which site. Otherwise open a web page.
  needs_access: Pith needs your permission to read from {detail}.
  unreachable: The page did not load. Check the address and your connection, and try again.
  http_error: The site answered with the error {detail}. Check the address, and that you are signed in.
  is_download: This address is a download, not a page. Save the file, and convert that.
  timeout: It took too long to load. Try again.
  refused: The guard’s level is critical, and this profile copies nothing at that level. Look at the findings, or choose another profile.
  clipboard: The browser refused to write to the clipboard. Try again, or download the clip.
  download: The file could not be saved ({detail}). Check the browser’s download folder.
  password_needed: This PDF is locked. Enter its password.
  password_wrong: That is not this PDF’s password. Try again.
  pdf_unfetchable: The site would not send this PDF a second time, as happens after a form. Save it, and open the saved file.
  pdf_damaged: This PDF is damaged and cannot be read. Download it again.
  pdf_scanned: This PDF is a scan with no text in it. Run it through OCR first.
  pdf_too_large: This PDF is over 200 MB or 5,000 pages. Split it, or choose a range of pages.
  not_pdf: This is not a PDF, and only a PDF can be made adaptive.
  pdf_signed: This PDF is signed, and a text layer would break the signature. Use a copy from before it was signed.
  pdf_encrypted: This PDF is encrypted, so it cannot be written to. Save a copy without a password.
  page_range: The document has no such pages. Write a range such as 1-5, 8.
  file_damaged: This file is damaged, or is not what its name says. Open it in its own program, and save it again.
  file_encoding: Some letters in this file are not valid UTF-8. Open it in an editor, and save it as UTF-8.
  file_encrypted: This file is locked with a password. Save a copy without one.
  file_too_large: This file is over 200 MB, or unpacks to over 1 GB. Split it first.
  cancelled: Cancelled. The clipboard is as it was.
  unexpected: Something went wrong ({detail}). Try again.

gap:
  frame: A frame from another site could not be read. Open it in its own tab to copy it.
  canvas: Part of this page is drawn on a canvas and could not be read.
  virtual_list: This page has drawn only part of a long list or editor. The rest is not in the copy.
  pages_without_text: Pages {detail} have no text, and may be scans.
  page_range: Only pages {detail} were read.

scope:
  auto: Auto
  article: Article
  page: Whole page
  selection: Selection

tab:
  markdown: Markdown
  preview: Preview
  guard: Guard
  left_out: Left out

baseline:
  html: Page’s HTML
  select_all: Select all
  plain_text: Plain text

savings:
  title: Tokens saved
  copy: Pith
  saved: '{percent}% saved'
  larger: Pith is {percent}% larger

popup:
  nothingYet: Nothing has been clipped yet. Open a page and click Pith’s button.
  reading: Reading…
  readingPage: Reading page {done} of {total}
  counting: Counting…
  tokens: '{count} tokens'
  copiedPart: Copied part {part} of {parts}
  copyPart: Copy part {part}
  partSize: For a chat with a limit, parts of
  comments: Comments ({count})
  views: Views of the clip
  editor: The copied text, which you can edit
  stretch: Stretch {index} of {count}. Copy takes them all.
  nothingLeftOut: This scope leaves nothing out.
  selectionOnly: Only your selection was copied.
  copyPage: Copy the page
  draftKept: Your edits to “{title}” were set aside.
  restoreDraft: Restore
  discardDraft: Discard
  pages: Pages
  allPages: All {count}, or some, such as 1-5, 8
  somePages: Such as 1-5, 8
  password: Password
  read: Read
  openDetails: Open Pith’s details
  pick: Pick an element to keep or drop
  picked: Copied with your pick.
  saveRule: Save as a site rule
  ruleSaved: Saved as the rule for {host}.
  ruleMissed: This site’s rule matched nothing, so Auto was used.
  settingsUnreadable: Your settings could not be read, so the defaults were used.
  collect: Add to collection
  collected: In the collection
  workbenchWith: Workbench ({count} collected)

adaptive:
  save: Adaptive PDF
  help: Save a new PDF that looks the same, and that text extractors read as Markdown
  writing: Writing…

welcome:
  pin: Pin Pith to the toolbar, from the menu with the puzzle piece.
  click: On any page or PDF, click it, or press Alt+Shift+M.
  paste: Paste into your AI chat or your notes.
  sample: A sample page
  try: Try Pith on this sample
  privacy: Pith reads a tab only when you ask it to, and nothing leaves your computer.

picker:
  keep: Keep
  drop: Drop
  help: Click or Enter picks. Shift drops. ↑ widens, ↓ narrows. Esc cancels.

guard:
  risk: 'Prompt injection: {level}.'
  wasRemoved: The suspect text was removed from the copy.
  isInCopy: The copy has text that may be aimed at an AI.
  removeFlagged: Remove it
  removed: Removed
  kept: In the copy
  show: Show in page
  restore: Restore
  removeAgain: Remove again
  saveReport: Save report
  page: page {page}
  highest: The highest level found
  caveat: No check finds every injection.
  onlyConcealed: Hidden text was removed. None of it reads as an instruction.
  unlisted: '{count} more are in the report.'

level:
  none: Nothing found
  low: Low
  medium: Medium
  high: High
  critical: Critical

threat:
  override: Overrides instructions
  role: Switches role or mode
  extraction: Asks for prompts or secrets
  markers: Fakes a system or chat marker
  addressed: Addressed to an AI
  secrecy: Asks for secrecy
  tools: Directs tool use
  leak: Sends data out
  memory: Plants a memory
  steering: Steers a judgement
  obfuscation: Disguised

hidden:
  alt: In an image’s description
  metadata: In the metadata
  source: In a formula’s source
  label: In a hidden label
  panel: In a closed panel
  fade_in: Not yet faded in
  fallback: In the version for browsers without scripts
  uncertain: May not be visible
  ocr: In a scan’s text layer
  not_rendered: Not displayed
  tiny: Too small to read
  colour: The colour of its background
  transparent: Transparent
  clipped: Clipped away
  off_page: Off the page
  covered: Covered
  characters: Spelled in invisible characters
  layer: A text layer that differs from the pages

profile:
  chat: Chat
  strict: Strict
  rag: RAG
  search: Search
  archive: Archive

format:
  markdown: Markdown
  jsonl: JSON Lines, a chunk a line
  text: Plain text
  archive: ZIP with record and original

tables:
  grid: As tables
  rows: A line for each row
  omit: Left out

chunking:
  heading: By heading
  size: By size

options:
  title: Options
  import: Import
  export: Export
  save: Save
  replace: Replace the unreadable settings
  saved: Saved.
  imported: The settings were imported and saved.
  unsaved: You have unsaved changes.
  problem: 'Nothing was changed. At {place}: {message}'
  unreadable: 'The stored settings cannot be read (at {place}: {message}). They are untouched, and the defaults are in use. Export them to keep a copy.'
  profile: Profile
  profiles: Profiles
  use: Use this one
  inUse: In use
  duplicate: Duplicate
  copyOf: Copy of {name}
  name: Name
  format: Output
  scope: Scope
  tables: Tables
  chunking: Chunking (for JSON Lines)
  chunkSize: Most tokens in a chunk
  tokenizer: Tokenizer
  otherTokenizer: Another model (an estimate)
  fileName: File name
  prompt: Prompt to put before the text
  links: Links
  images: Images
  comments: Comments
  frontMatter: Front matter
  removeFlagged: Replace flagged passages
  refusesCritical: No copy at the critical level
  rules: Site rules
  rulesHelp: A rule corrects Pith on one site. The picker in the popup writes one for you. No rule lets concealed text through.
  addRule: Add a rule
  host: Host
  asUsual: As usual
  warnAt: Warn from the level
  keep: Keep only (a selector a line)
  drop: Drop (a selector a line)

problem:
  json: It is not valid JSON ({detail}).
  encoding: Some letters are not valid UTF-8. Save the file as UTF-8.
  version: This version of Pith reads only version 1.
  missing: It is missing.
  unknown_key: There is no such key.
  type: It must be of the type {detail}.
  choice: 'It must be one of: {detail}.'
  empty: It cannot be empty.
  too_long: It can have {detail} characters at most.
  chunk_size: It must be a whole number from 64 to 100,000.
  file_name: 'It must be text, with any of these fields in braces: title, host, date, author.'
  host: It must be a host, such as example.org or *.example.org.
  selector: '"{detail}" is not a CSS selector.'
  same_id: Two profiles have the id "{detail}".
  no_profile: There is no profile "{detail}".

workbench:
  files: Files and folders
  dropHelp: Drop PDF, DOCX, PPTX, XLSX, EPUB, CSV, HTML, Markdown or text anywhere on this page.
  chooseFiles: Choose files
  chooseFolder: Choose a folder
  addresses: Addresses
  addressHelp: Paste or drop a list of addresses
  addAddresses: Add addresses
  tabs: Open tabs
  tabsHelp: Pith asks to see your tabs, and then for the sites that you tick.
  listTabs: List tabs
  allTabs: All in this window
  noTabs: This window has no web pages open.
  addTabs: Add ticked tabs ({count})
  empty: Sources appear here, with the clips that you collect in the popup.
  totals: '{done} of {all} done · {tokens} tokens'
  retry: Retry ({count})
  clear: Clear
  confirmClear: These results have not been saved. Clear them anyway?
  zip: Download ZIP
  copyAll: Copy all
  copied: 'Copied. Documents: {count}. Tokens: {tokens}.'
  warnings: 'Sources with text that may be aimed at an AI: {count}. Open one to see its findings.'
  sameAs: Same content as {name}
  unstyled: Its style sheets are missing, so concealment could not be checked in full.
  unknownKind: Pith does not read this kind of file.
  styleSheet: A style sheet. It is used only to lay out saved pages.
  previewCut: The preview ends here. The output has all of the text.
  notAnAddress: There is no address in this line.

column:
  source: Source
  state: State
  tokens: Tokens
  saved: Savings
  guard: Guard

row:
  queued: Waiting
  reading: Reading…
  done: Done
  failed: Failed
  skipped: Skipped
  cancelled: Cancelled
  needs_access: Needs access
