// The link to the daily puzzle, which only the browser can date.

import { define, draw } from "../draw.js";

define("dated-link", (block, ui) => {
  const now = new Date();
  const today = new Date(now.getTime() - now.getTimezoneOffset() * 60_000)
    .toISOString()
    .slice(0, 10);
  return draw({ ...block, type: "link", route: `${block.route}/${today}` }, ui);
});
