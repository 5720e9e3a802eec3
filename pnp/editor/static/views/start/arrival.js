// How the open game was begun, if that was on this page.

import { part } from "../../ui/store.js";

export const [arrival, setArrival] = part("arrival", { isCopy: false });
