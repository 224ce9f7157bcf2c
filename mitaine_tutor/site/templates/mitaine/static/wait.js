// The waiting page tries again. A reload keeps the address and the history, and so the place.

async function retry() {
  const reply = await fetch(location.href, { method: "HEAD", cache: "no-store" }).catch(() => null);
  // With the server out of reach, a reload would end on a proxy's error page, or the browser's.
  if (!reply?.ok) return later();
  // biome-ignore lint/suspicious/noDocumentCookie: cookieStore needs HTTPS, and a class may lack it.
  document.cookie = `mitaine-waiting=1; max-age=5; path=${location.pathname}; samesite=lax`;
  location.reload();
}

function later() {
  setTimeout(retry, 3000 + 3000 * Math.random());
}

later();
