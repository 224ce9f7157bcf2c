// Gestures on their way to the kernel: one at a time, so that none acts on a page it did not see.

const SILENCE = 8000;

/** @param {any} model @param {() => any} page @param {HTMLElement} root */
export function openLine(model, page, root) {
  let sent = 0;
  let alarm = 0;
  /** @type {{key: string, value: any, opened: number}[]} */
  let queue = [];
  let inFlight = "";

  /** @param {object} message */
  function send(message) {
    sent = Math.max(sent, page().heard) + 1;
    root.dataset.waiting = "";
    model.send({ ...message, n: sent });
    clearTimeout(alarm);
    alarm = setTimeout(() => document.dispatchEvent(new Event("mitaine:silent")), SILENCE);
  }

  const answered = () => page().heard >= sent;

  /** @param {string} key @param {any} value */
  function act(key, value = null, repeats = false) {
    const gesture = JSON.stringify([key, value]);
    if (answered()) {
      inFlight = gesture;
      send({ type: "act", serial: page().serial, key, value });
    } else if (repeats || (gesture !== inFlight && !queue.some((next) => next.key === key))) {
      queue.push({ key, value, opened: page().opened });
    }
  }

  /** After each description: sends what was tapped meanwhile, if its page is still open. */
  function resume() {
    if (!answered()) return;
    clearTimeout(alarm);
    delete root.dataset.waiting;
    queue = queue.filter((gesture) => gesture.opened === page().opened);
    const next = queue.shift();
    if (next) act(next.key, next.value);
  }

  return { send, act, answered, resume };
}
