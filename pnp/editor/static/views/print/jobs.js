// Making files on the server: starting a job, watching it, and saving what it made.

import { call, fetched, reasonsOf } from "../../frame/api.js";
import { complain, say } from "../../frame/notices.js";
import { place } from "../../frame/place.js";
import { lookAgain, query } from "../../frame/queries.js";
import { flush } from "../../frame/writes.js";
import { h } from "../../ui/dom.js";
import { link, rest, saveFile } from "../../ui/server.js";
import { part } from "../../ui/store.js";
import { button } from "../../ui/widgets.js";

const WATCH = 300; // ms between looks at a job that is running

/** `starting` is an order that the server may not have yet. `saved` are the files downloaded. */
const [work, update] = part("making", {
  starting: /** @type {Api.Order | null} */ (null),
  last: /** @type {Record<string, Api.JobView>} */ ({}),
  isWatching: false,
  saved: /** @type {string[]} */ ([]),
});

/** @param {Api.JobView} job */
const isRunning = ({ made, errors }) => !made && !errors.length;

let looks = 0;
let awaited = ""; // the id of the job that this page started

/** An export is saved as soon as it is made, whatever view is open by then. */
async function look() {
  const own = (looks += 1);
  const last = await call("jobs", {});
  if (own !== looks) return work.last; // a later look knows better
  update({ last });
  const ended = Object.values(last).find((job) => job.id === awaited && !isRunning(job));
  if (ended) awaited = "";
  if (ended?.made && ended === last.export) save(ended, 0);
  else if (ended && place.view !== "print")
    say(ended.made ? "The PDFs are ready, under Print." : "Nothing was made. Print says why.");
  if (Object.values(last).some(isRunning) && !work.isWatching) watch();
  return last;
}

/** The last job of each kind. */
export function jobs() {
  query("jobs", {}, { load: look });
  return work.last;
}

/** The order that is being made, if any is. */
export const running = () =>
  link.isUp ? (work.starting ?? Object.values(jobs()).find(isRunning)?.order) : undefined;

async function watch() {
  update({ isWatching: true });
  try {
    while (Object.values(work.last).some(isRunning)) await rest(WATCH).then(look);
  } catch (error) {
    update({ last: {} });
    complain(reasonsOf(error));
  }
  update({ isWatching: false });
  lookAgain();
}

/** @param {Api.Order} order */
export async function make(order) {
  if (running()) return;
  update({ starting: order });
  try {
    if (link.isUp) await flush();
    awaited = await call("start_job", order);
    await look();
    lookAgain();
  } catch (error) {
    complain(reasonsOf(error));
  }
  update({ starting: null });
}

const stop = () =>
  call("stop_job", {})
    .then(look)
    .catch((error) => complain(reasonsOf(error)));

/**
 * Has the browser save what a route gives.
 * @template {"job_file" | "calibration"} Name
 * @param {Name} route
 * @param {Api.Routes[Name]["asked"]} asked
 */
export const download = (route, asked) =>
  fetched(`api/${route}`, JSON.stringify(asked))
    .then(saveFile)
    .catch((error) => complain(reasonsOf(error)));

/**
 * @param {Api.JobView} job
 * @param {number | null} file its place in the job's list; with none, all of them
 */
export async function save({ id }, file) {
  if (await download("job_file", { job: id, file })) {
    update({ saved: [...work.saved, `${id} ${file}`] });
  }
}

/** @type {(job: Api.JobView, file: number) => boolean} */
export const isSaved = ({ id }, file) =>
  work.saved.includes(`${id} ${file}`) || work.saved.includes(`${id} null`);

/** How far the running job is. It has the place of a line of text, so nothing moves for it. */
export function progress() {
  const { doing = "", done = 0, total = 0 } = Object.values(jobs()).find(isRunning) ?? {};
  const isCounting = done < total;
  const words = isCounting
    ? `${doing} ${done} of ${total}…`
    : total
      ? "Writing the files…"
      : "Checking the game…";
  return h(
    "div.progress",
    h("progress", { key: `${isCounting}`, ...(isCounting && { max: total, value: done }) }),
    h("span", words),
    button("Stop", stop, { class: "quiet" }),
  );
}
