export function codeSpan(code: string): string {
  const ticks = '`'.repeat(longestBacktickRun(code) + 1);
  return code.startsWith('`') || code.endsWith('`') ? `${ticks} ${code} ${ticks}` : ticks + code + ticks;
}

export function fenceFor(code: string): string {
  return '`'.repeat(Math.max(3, longestBacktickRun(code) + 1));
}

function longestBacktickRun(code: string): number {
  let longest = 0;
  for (let start = code.indexOf('`'), end = 0; start >= 0; start = code.indexOf('`', end)) {
    for (end = start + 1; code[end] === '`';) end++;
    longest = Math.max(longest, end - start);
  }
  return longest;
}
