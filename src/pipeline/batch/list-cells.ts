/** The cells of each line of a CSV file or a Markdown table. A line of any other list is one cell. */
export function cellsOfLines(lines: readonly string[]): string[][] {
  const delimiter = [';', ','].find((candidate) => isTable(lines, candidate));
  return lines.map((line) => {
    if (line.startsWith('|')) return line.split('|');
    return delimiter ? cellsOf(line, delimiter) : [line];
  });
}

function cellsOf(line: string, delimiter: string): string[] {
  const cell = new RegExp(`${delimiter}(?:\\s*"((?:[^"]|"")*)"|([^${delimiter}]*))`, 'g');
  return Array.from((delimiter + line).matchAll(cell), ([, quoted, plain]) => quoted ?? plain ?? '');
}

/** An address can hold commas too. They part cells only when most lines have as many, and they are not all in addresses. */
function isTable(lines: readonly string[], delimiter: string): boolean {
  // Titles, rules and fences around a table say nothing of its width.
  const rows = lines
    .filter((line) => line.includes(delimiter) || /\w[./]\w/.test(line))
    .map((line) => cellsOf(line, delimiter));
  const [regular = []] = [...Map.groupBy(rows, ({ length }) => length).values()].toSorted(
    (a, b) => b.length - a.length,
  );
  // In the middle of an address, a comma is followed by more of a path or a query, or by another figure.
  const isOneAddress = ([first = '', ...rest]: string[]): boolean =>
    /^https?:\S*$/.test(first) &&
    delimiter === ',' &&
    rest.every((cell) => /^[\w.%=&/#+~-]+$/.test(cell)) &&
    (/[?@]/.test(first) || /[/=&]|\.[a-z]+$/.test(rest.join()));
  const width = regular[0]?.length ?? 0;
  return width > 1 && regular.length >= Math.max(2, rows.length * 0.6) && !regular.every(isOneAddress);
}
