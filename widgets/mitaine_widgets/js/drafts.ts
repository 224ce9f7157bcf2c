// What was typed or tapped and has not reached the app, kept for as long as the tab is open.

const PREFIX = `mitaine-draft ${location.pathname} `;

/** With null, forgets it. Where storage is blocked or full there are no drafts. */
export function keepDraft(name: string, text: string | null) {
  try {
    if (text === null) sessionStorage.removeItem(PREFIX + name);
    else sessionStorage.setItem(PREFIX + name, text);
  } catch {}
}

export function draft(name: string) {
  try {
    return sessionStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}
