/**
 * The scale nearest to `scale` at which things `width` mm wide, `gap` px apart, fill a row.
 * @param {number} row
 * @param {number} gap
 * @param {number} width
 * @param {number} scale
 */
export function filling(row, gap, width, scale) {
  const columns = Math.max(Math.round((row + gap) / (width * scale + gap)), 1);
  const full = ((row + gap) / columns - gap - 0.5) / width;
  return full > 1.3 * scale || full <= 0 ? scale : full;
}
