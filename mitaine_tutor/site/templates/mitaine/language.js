// Inlined, so that the first paint is in the visitor's language.
{
  const spoken = document.currentScript?.dataset.languages?.split(" ") ?? [];
  const wishes = [new URLSearchParams(location.search).get("lang")];
  try {
    const { lang, theme } = JSON.parse(localStorage.getItem("mitaine-cover") ?? "{}");
    wishes.push(lang);
    if (theme) document.documentElement.dataset.theme = theme;
  } catch {
    // Storage may be blocked.
  }
  const wished = [...wishes, ...navigator.languages].map((wish) => `${wish}`.slice(0, 2));
  const lang = wished.map((wish) => wish.toLowerCase()).find((wish) => spoken.includes(wish));
  if (lang) document.documentElement.lang = lang;
  // A Jupyter server's Voilà calls this while a slow kernel starts.
  Object.assign(window, { voila_heartbeat() {} });
}
