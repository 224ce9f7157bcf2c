// Saves a file that the app has written.

import type { Download } from "./host";

/** By extension. iOS adds `.txt` to the name of any file that is typed as plain text. */
const TYPES: Record<string, string> = {
  csv: "text/csv",
  json: "application/json",
  txt: "text/plain",
};

export function download({ name, text }: Download) {
  const type = TYPES[name.split(".").at(-1) ?? ""] ?? "application/octet-stream";
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
