// Cells as spreadsheet programs put them on the clipboard: parted by tabs, and quoted where they must be.

/** @param {string[][]} block */
export const asCopied = (block) =>
  block
    .map((row) =>
      row
        .map((cell) => (/[\t\n]|^"/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell))
        .join("\t"),
    )
    .join("\n");

/** @param {string} text */
export function asPasted(text) {
  const whole = `${text.replace(/\r\n?/g, "\n").replace(/\n$/, "")}\n`;
  /** @type {string[][]} */
  const block = [[]];
  for (const [, quoted, plain, end] of whole.matchAll(
    /(?:"((?:[^"]|"")*)"|([^\t\n]*))([\t\n])/gy,
  )) {
    // A cell that needs no quotes has them only because they were typed.
    const cell = plain ?? (/[\t\n"]/.test(quoted) ? quoted.replaceAll('""', '"') : `"${quoted}"`);
    block[block.length - 1].push(cell);
    if (end === "\n") block.push([]);
  }
  return block.slice(0, -1);
}
