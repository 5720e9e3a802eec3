// What a change will do, so that the page can show it before the files have it.

/** @param {string} heading */
export const columnKey = (heading) => `0:${heading}`;

/**
 * @template {Api.CardTable} Table
 * @param {Table} table
 * @param {Api.CardWrite["edits"][number]} edit
 * @returns {Table}
 */
export function withCardEdit(table, edit) {
  const { rows } = table;
  switch (edit.op) {
    case "set": {
      /** @type {Map<string, Record<string, string>>} */
      const changed = new Map();
      for (const { row, column, text } of edit.cells)
        changed.set(row, { ...changed.get(row), [column]: text });
      const set = (/** @type {Api.Row} */ row) =>
        changed.has(row.key) ? { ...row, cells: { ...row.cells, ...changed.get(row.key) } } : row;
      return { ...table, rows: rows.map(set) };
    }
    case "add-rows": {
      const inFile = rows.filter(({ fixed }) => !fixed).length;
      const at = edit.after ? rows.findIndex(({ key }) => key === edit.after) + 1 || inFile : 0;
      return { ...table, rows: rows.toSpliced(at, 0, ...edit.rows.map((key) => newRow(key, {}))) };
    }
    case "copy-rows": {
      const copies = new Map(Object.entries(edit.copies));
      const withCopy = (/** @type {Api.Row} */ row) =>
        copies.has(row.key) ? [row, newRow(copies.get(row.key) ?? "", row.cells)] : row;
      return { ...table, rows: rows.flatMap(withCopy) };
    }
    case "delete-rows": {
      const unwanted = new Set(edit.rows);
      return { ...table, rows: rows.filter(({ key }) => !unwanted.has(key)) };
    }
    default:
      return withColumnEdit(table, edit);
  }
}

/**
 * @param {string} key
 * @param {Record<string, string>} cells
 * @returns {Api.Row}
 */
const newRow = (key, cells) => ({ key, cells, number: null, id: "", pieces: [], fixed: false });

/**
 * @template {Api.CardTable} Table
 * @param {Table} table
 * @param {Api.ColumnEdit} edit
 * @returns {Table}
 */
function withColumnEdit(table, { op, column = "", heading = "" }) {
  const [{ columns }, key] = [table, columnKey(heading)];
  const at = columns.findIndex((one) => one.key === column);
  /** @type {Api.Column} */
  const added = { key, heading, field: "", front: "", role: "" };
  if (op !== "add-column" && at < 0) return table;
  if (op === "delete-column") return { ...table, columns: columns.toSpliced(at, 1) };
  const from = op === "add-column" ? "" : column;
  const rows = table.rows.map((row) => ({
    ...row,
    cells: { ...row.cells, [key]: row.cells[from] ?? "" },
  }));
  if (op === "rename-column")
    return { ...table, rows, columns: columns.with(at, { ...columns[at], key, heading }) };
  return { ...table, rows, columns: columns.toSpliced(from ? at + 1 : columns.length, 0, added) };
}

/**
 * The box that has this key, after the boxes that hold it, outermost first. Empty if there is none.
 * @param {Api.Box} box
 * @param {string} key
 * @returns {Api.Box[]}
 */
function lineage(box, key) {
  if (box.key === key) return [box];
  for (const inner of box.boxes) {
    const found = lineage(inner, key);
    if (found.length) return [box, ...found];
  }
  return [];
}

/**
 * @param {Api.Box} layout
 * @param {Api.LayoutWrite["edits"][number]} edit
 */
export function withBoxEdit(layout, edit) {
  const whole = structuredClone(layout);
  const [box, parent] = lineage(whole, edit.op === "add" ? edit.parent : edit.box).reverse();
  if (!box) return layout;
  const neighbours = parent?.boxes ?? [];
  const at = neighbours.indexOf(box);
  if (edit.op === "add") box.boxes.push(asBox(edit.value, edit.box));
  else if (edit.op === "set" && edit.value === "") delete box.own[edit.name];
  else if (edit.op === "set") box.own[edit.name] = asRead(edit.value);
  else if (edit.op === "copy") neighbours.splice(at + 1, 0, rekeyed(box, edit.new));
  else if (edit.op !== "drag") neighbours.splice(at, 1);
  if (edit.op === "move") {
    const to = neighbours.findIndex(({ key }) => key === edit.before);
    neighbours.splice(to < 0 ? neighbours.length : to, 0, box);
  } else if (edit.op === "lift") {
    const groups = Object.entries(edit.groups ?? {});
    const holder = lineage(whole, edit.parent ?? whole.key).at(-1);
    holder?.boxes.push(
      groups.reduceRight((inner, [key, own]) => ({ key, own, boxes: [inner] }), box),
    );
  }
  return whole;
}

/**
 * As YAML gives it back, with every scalar as text.
 * @param {unknown} value
 */
const asRead = (value) =>
  JSON.parse(JSON.stringify(value), (_, one) => (typeof one === "object" ? one : `${one}`));

/**
 * @param {Record<string, any>} value
 * @param {string} key
 * @returns {Api.Box}
 */
const asBox = ({ boxes = [], ...own }, key) => ({
  key,
  own: asRead(own),
  boxes: boxes.map((/** @type {any} */ inner, /** @type {number} */ n) =>
    asBox(inner, `${key}.${n}`),
  ),
});

/**
 * @param {Api.Box} box
 * @param {string} key
 * @returns {Api.Box}
 */
const rekeyed = ({ own, boxes }, key) => ({
  key,
  own: { ...own },
  boxes: boxes.map((inner, n) => rekeyed(inner, `${key}.${n}`)),
});
