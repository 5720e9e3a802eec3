// Requests to pnp. Their addresses are relative, and so hold the secret that the page's own does.

import { part } from "./store.js";

/** There is no server, or it has another game open. */
export class Stopped extends Error {}

/** `game` is the editor's name for its game, which a server that has another one refuses. */
export const [link, setLink] = part("link", { isUp: true, hasOtherGame: false, game: "" });

/**
 * Rejects with Stopped.
 * @param {string} address
 * @param {RequestInit} [settings]
 */
export async function request(address, settings = {}) {
  /** @type {Record<string, string>} */
  const headers = link.game ? { "X-Game": link.game } : {};
  const isOurs = link.isUp || (await knowsSecret());
  const reply = isOurs && (await fetch(address, { ...settings, headers }).catch(() => null));
  const hasOtherGame = Boolean(reply && reply.status === 421);
  const isUp = Boolean(reply) && !hasOtherGame;
  if (isUp !== link.isUp || hasOtherGame !== link.hasOtherGame) setLink({ isUp, hasOtherGame });
  if (!reply || !isUp) throw new Stopped();
  return reply;
}

/**
 * Rejects with Stopped if the answer is cut short.
 * @param {Response} reply
 */
export const jsonOf = (reply) => reply.json().catch(() => Promise.reject(new Stopped()));

/** Another program may have taken the port, and must not be told the secret. */
async function knowsSecret() {
  const [word, secret] = [crypto.randomUUID(), location.pathname.split("/")[1]];
  const hash = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(`${word} ${secret}`));
  const proof = [...new Uint8Array(hash)]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");
  return fetch(`/knock?${word}`, { referrerPolicy: "no-referrer" })
    .then(async (reply) => (await reply.text()) === proof)
    .catch(() => false);
}

/**
 * Ends early when the tab is brought to the front.
 * @param {number} milliseconds
 */
export function rest(milliseconds) {
  return new Promise((resolve) => {
    const signal = AbortSignal.timeout(milliseconds);
    signal.onabort = resolve;
    document.addEventListener("visibilitychange", resolve, { signal });
  });
}

/**
 * Has the browser save an answer as a file. Gives its name.
 * @param {Response} reply
 */
export async function saveFile(reply) {
  const href = URL.createObjectURL(await reply.blob().catch(() => Promise.reject(new Stopped())));
  const named = reply.headers.get("Content-Disposition")?.split("''")[1] ?? "download";
  const download = decodeURIComponent(named);
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return download;
}
