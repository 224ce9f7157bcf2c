// A lesson's images and other files. A frame only names them, and each is asked for once.

export type Sent = { type: "file"; name: string; url: string };

export function openFiles(send: (message: object) => void) {
  const known = new Map<string, Promise<string>>();
  const waiting = new Map<string, (url: string) => void>();
  // One at a time, so that a page of images delays a tap by one image at most.
  let last: Promise<unknown> = Promise.resolve();

  const ask = (name: string) =>
    new Promise<string>((resolve) => {
      waiting.set(name, resolve);
      send({ type: "fetch", name });
    });

  /** Its data URL, or nothing if it cannot be served. */
  function file(name: string) {
    const url = known.get(name) ?? last.then(() => ask(name));
    if (!known.has(name)) last = url;
    known.set(name, url);
    return url;
  }

  function receive({ name, url }: Sent) {
    waiting.get(name)?.(url);
    waiting.delete(name);
    if (!url) known.delete(name);
  }

  return { file, receive };
}
