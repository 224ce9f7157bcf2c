// Loads what draws Jupyter's widgets. Like Python, it comes compressed, whatever the host.

/** @param {string} url */
async function expanded(url) {
  const { body } = await fetch(url);
  return new Response(body?.pipeThrough(new DecompressionStream("gzip"))).text();
}

/**
 * @param {Record<string, string>} urls
 * @param {(message: object) => void} send
 * @param {object} tutor
 */
export async function load(urls, send, tutor) {
  const files = [urls["manager.bin"], urls["manager-style.bin"]];
  const [script, style] = await Promise.all(files.map(expanded));
  document.head.appendChild(document.createElement("style")).textContent = style;
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  return (await import(url)).openManager(send, tutor);
}
