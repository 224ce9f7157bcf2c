// Added to each page that a benchmark opens. Times are taken in the page, free of Playwright's.

/** The time at which `ready` first gives an element, once it is laid out. */
window.when = (ready) =>
  new Promise((resolve) => {
    const look = () => {
      if (!ready()?.offsetHeight) return;
      observer.disconnect();
      resolve(performance.now());
    };
    const observer = new MutationObserver(look);
    const changes = { subtree: true, childList: true, attributes: true, characterData: true };
    observer.observe(document, changes);
    look();
  });

window.find = (selector) => document.querySelector(selector);
window.settled = (selector = "") => find(`.mitaine:not([data-waiting]) ${selector}`);
window.firstCard = when(() => settled(".hand button"));

/** Milliseconds from a click on `control` until `ready`. */
window.timeClick = async (control, ready) => {
  const start = performance.now();
  control.click();
  return (await when(ready)) - start;
};
