// Calls to the routes of pnp/editor/routes/. A view reads with query() and changes with write().

import { jsonOf, request, Stopped } from "../ui/server.js";

/** @typedef {keyof Api.Routes} RouteName */

export const limits = { uploadBytes: Infinity };

/** The server would not do it, and says why. */
export class Refusal extends Error {
  /** @param {Api.Located[]} reasons */
  constructor(reasons) {
    super(reasons[0].message);
    this.reasons = reasons;
  }
}

/**
 * @param {string} message
 * @param {string} [hint]
 * @returns {Api.Located[]}
 */
export const because = (message, hint = "") => [
  { severity: "error", code: "cannot-edit", message, hint },
];

/**
 * Why a call failed. A bug in the page is thrown again.
 * @param {unknown} error
 */
export function reasonsOf(error) {
  if (error instanceof Refusal) return error.reasons;
  if (error instanceof Stopped) return because("pnp edit has stopped", "Start it again.");
  throw error;
}

/**
 * The whole response, as for a download. Rejects with a Refusal, or Stopped.
 * @param {string} address
 * @param {BodyInit} [body]
 */
export async function fetched(address, body) {
  const reply = await request(address, body === undefined ? {} : { method: "POST", body });
  if (reply.ok) return reply;
  const isListed = reply.headers.get("Content-Type") === "application/json";
  throw new Refusal(isListed ? await jsonOf(reply) : because(await reply.text()));
}

/**
 * Rejects with a Refusal, or Stopped.
 * @template {RouteName} Name
 * @param {Name} name
 * @param {Api.Routes[Name]["asked"]} asked
 * @param {File} [file] for a route that takes one
 * @returns {Promise<Api.Routes[Name]["reply"]>}
 */
export async function call(name, asked, file) {
  const text = JSON.stringify(asked);
  if (!file) return jsonOf(await fetched(`api/${name}`, text));
  if (file.size > limits.uploadBytes) {
    const message = `"${file.name}" is over ${limits.uploadBytes / 2 ** 20} MB`;
    throw new Refusal(because(message, "Put it in the game's folder yourself."));
  }
  return jsonOf(await fetched(`api/${name}?${encodeURIComponent(text)}`, file));
}
