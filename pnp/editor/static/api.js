// Calls to the server.

/** The server would not do it, and says why. */
export class Refusal extends Error {
  /** @param {Located[]} reasons */
  constructor(reasons) {
    super(reasons[0].message);
    this.reasons = reasons;
  }
}

/**
 * @param {string} message
 * @param {string} [hint]
 * @param {string} [code]
 */
export const refusal = (message, hint = "", code = "cannot-edit") =>
  new Refusal([{ severity: "error", code, message, hint }]);

/**
 * @param {string} name
 * @param {BodyInit} body
 */
async function post(name, body) {
  const reply = await fetch(`api/${name}`, { method: "POST", body }).catch(() => {
    throw refusal("pnp edit is not running", "Start it again, and open its address.", "stopped");
  });
  if (reply.status === 409) throw new Refusal(await reply.json());
  if (!reply.ok) throw refusal(await reply.text(), "", `http-${reply.status}`);
  return reply;
}

/**
 * @param {string} name
 * @param {object} [request]
 * @returns {Promise<any>}
 */
export const call = async (name, request = {}) =>
  (await post(name, JSON.stringify(request))).json();

export const limits = { uploadBytes: Infinity };

/**
 * @param {string} name
 * @param {File} file
 * @param {string} [path]
 * @returns {Promise<any>}
 */
export async function upload(name, file, path = file.name) {
  if (file.size > limits.uploadBytes) {
    const message = `"${file.name}" is over ${limits.uploadBytes / 2 ** 20} MB`;
    throw refusal(message, "Put it in the game's folder yourself.");
  }
  return (await post(`${name}?${encodeURIComponent(path)}`, file)).json();
}

/** @param {object} request */
export const exported = (request) => post("export", JSON.stringify(request));

/** @param {string} address */
export async function fetched(address) {
  const reply = await fetch(address);
  if (!reply.ok) throw refusal(await reply.text());
  return reply;
}

/**
 * @param {unknown} error
 * @returns {Located[]}
 */
export function reasonsOf(error) {
  if (error instanceof Refusal) return error.reasons;
  throw error;
}
