// Geometry on a face: millimetres from the trim's top left, with y down.

/** @param {number[]} frame */
export const centerOf = ([x, y, width, height]) => [x + width / 2, y + height / 2];

/**
 * @param {DOMMatrixReadOnly} matrix
 * @param {Point} point
 */
export function apply(matrix, [x, y]) {
  const moved = matrix.transformPoint({ x, y });
  return [moved.x, moved.y];
}

/**
 * @param {Point} vector
 * @param {number} degrees
 */
export const turned = (vector, degrees) => apply(new DOMMatrix().rotate(degrees), vector);

/** @param {Placed} box */
export const angleAround = ({ around }) => (Math.atan2(around[1], around[0]) * 180) / Math.PI;

/**
 * From a square of -1 to 1 to the box on its face.
 * @param {Placed} box
 * @param {Posed} [pose]
 */
export function placing(box, { frame, angle } = box) {
  const [x, y] = centerOf(frame);
  const [across, down] = frame.slice(2).map((length) => Math.max(length, 0.01) / 2);
  return new DOMMatrix(box.around).translate(x, y).rotate(angle).scale(across, down);
}

/**
 * @param {Placed} box
 * @param {Posed} [pose]
 */
export function quadOf(box, pose) {
  const matrix = placing(box, pose);
  return [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ].map((corner) => apply(matrix, corner));
}

/**
 * The least, middle and greatest of one coordinate.
 * @param {Point[]} points
 * @param {number} axis
 */
export function extent(points, axis) {
  const values = points.map((point) => point[axis]);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  return [low, (low + high) / 2, high];
}

/**
 * The upright frame round some points.
 * @param {Point[]} points
 */
export function boundsOf(points) {
  const [[left, , right], [top, , bottom]] = [0, 1].map((axis) => extent(points, axis));
  return [left, top, right - left, bottom - top];
}

/**
 * Whether a point lies within `slack` of a rectangle, which may be turned.
 * @param {Point[]} quad
 * @param {Point} point
 * @param {number} slack
 */
export function reaches([origin, across, , down], [x, y], slack) {
  return [across, down].every(([endX, endY]) => {
    const [dx, dy] = [endX - origin[0], endY - origin[1]];
    const length = Math.hypot(dx, dy);
    const along = ((x - origin[0]) * dx + (y - origin[1]) * dy) / length;
    return along >= -slack && along <= length + slack;
  });
}

/** @param {Point[]} points */
export const pointsOf = (points) => points.join(" ");
