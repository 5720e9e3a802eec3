// The files of a drop or of a chosen folder, each with its path. Hidden ones are left out.

/** @typedef {{path: string, file: File}} Dropped */

/**
 * @param {File[]} files
 * @returns {Dropped[]}
 */
export const asDropped = (files) =>
  files
    .map((file) => ({ path: file.webkitRelativePath || file.name, file }))
    .filter(({ path }) => !/(^|\/)\./.test(path));

/**
 * Call it while the drop is being handled: afterwards the browser hides what it holds.
 * @param {DataTransfer} data
 * @returns {Promise<Dropped[]>}
 */
export async function droppedFiles({ items, files }) {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  return entries.length ? (await Promise.all(entries.map(filesOf))).flat() : asDropped([...files]);
}

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<Dropped[]>}
 */
async function filesOf(entry) {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile) {
    const file = await new Promise((...ends) =>
      /** @type {FileSystemFileEntry} */ (entry).file(...ends),
    );
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const found = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((...ends) => reader.readEntries(...ends));
    if (!some.length) return found;
    for (const inner of some) found.push(...(await filesOf(inner)));
  }
}
