// The waiting page tries again. A reload keeps the address and the history, and so the place.

async function retry() {
  try {
    await fetch(location.href, { method: "HEAD", cache: "no-store" });
  } catch {
    // With the server out of reach, a reload would end on the browser's own error page.
    later();
    return;
  }
  // biome-ignore lint/suspicious/noDocumentCookie: cookieStore needs HTTPS, and a class may lack it.
  document.cookie = `mitaine-waiting=1; max-age=5; path=${location.pathname}; samesite=lax`;
  location.reload();
}

function later() {
  setTimeout(retry, 3000 + 3000 * Math.random());
}

later();
