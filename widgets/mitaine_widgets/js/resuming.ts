// What a page leaves for the next one to start from: the gestures that the app had not answered,
// and the last frame, to show while a slow app starts.

import { place } from "./address";
import { siteName } from "./database";
import { foresee, type Gesture, type Standing } from "./gestures";
import type { Host } from "./host";
import type { Frame } from "./wire";

/** Where a frame stands: enough for a new app to go on from it. */
type Mark = Pick<Frame, "route" | "memo" | "profile" | "serial" | "opened" | "pushes" | "moment">;

interface Unanswered {
  from: Mark;
  pending: Gesture[];
  /** How many of them the learner has seen the answer to. */
  seen: number;
  /** The address that they had led to. */
  route: string;
  memo: string;
}

const VERSION = 1;

/** How a greeting says where to go on from. */
export function placeOf({ route, memo, profile, serial, opened, pushes, moment }: Mark) {
  return { route, memo, leftBy: profile, counts: { serial, opened, pushes, moment } };
}

/** With null, forgets it. Where storage is blocked or full, nothing is left. */
function leave(name: string, value: object | null) {
  const key = `${siteName()} ${name}`;
  try {
    localStorage.removeItem(key);
    if (value) localStorage.setItem(key, JSON.stringify({ version: VERSION, ...value }));
  } catch {}
}

function left<T>(name: string): T | undefined {
  try {
    const value = JSON.parse(localStorage.getItem(`${siteName()} ${name}`) ?? "{}");
    return value.version === VERSION ? value : undefined;
  } catch {
    return undefined;
  }
}

export function leaveGestures(standing: Standing) {
  const { frame, pending } = standing;
  if (!pending.length || !frame.opened) return;
  const { route, memo, profile, serial, opened, pushes, moment } = frame;
  const from = { route, memo, profile, serial, opened, pushes, moment };
  const seen = pending.length - foresee(standing).unseen.length;
  leave("unanswered", { ...place(), from, pending, seen });
}

export const forgetGestures = () => leave("unanswered", null);

/** A frame is shown again only by the `build` that drew it. */
export function leaveFrame({ frame, ahead, pending }: Standing, { build }: Host) {
  // With no memo, it is not the app's own, and matters only if gestures were made on it.
  if (build && frame.opened && (frame.memo || pending.length))
    leave("last", frame.lasts ? { build, frame, ahead } : null);
}

/**
 * The gestures to make again. Those whose answers were seen are owed to the learner, wherever they
 * come back. A card that got no answer is played only if the same page is back.
 */
function unanswered(latest: Frame) {
  const found = left<Unanswered>("unanswered");
  forgetGestures();
  if (!found) return undefined;
  const here = place();
  const back = here.route === found.route && here.memo === found.memo;
  const isCard = ({ message }: Gesture) => message.type === "act" && message.key === "play";
  const pending = found.pending.filter((each, at) => at < found.seen || (back && isCard(each)));
  if (!pending.length) return undefined;
  const leaving = found.pending.slice(found.seen).some(({ message }) => message.type === "go");
  if (here.route && (leaving || here.route !== found.route))
    pending.push({ message: { type: "go", ...here }, opened: 0 });
  // A kernel that outlived its line may have heard the first.
  const heard = latest.heard && latest.moment > found.from.moment;
  return heard ? { from: latest, pending: pending.slice(1) } : { from: found.from, pending };
}

/** The last frame, if this address opens it. The empty one goes on to a finished step's next. */
function lastFrame(build: string, from?: Mark) {
  const last = left<Standing & { build: string }>("last");
  const lang = new URLSearchParams(location.search).get("lang");
  if (last?.build !== build || (lang && lang !== last.frame.lang)) return undefined;
  const { frame, ahead } = last;
  const { route, memo } = from ?? place();
  const onward = Object.keys(ahead).find((name) => name.startsWith("#"));
  if (!route && onward) return { frame: { ...frame, ...ahead[onward].changes }, ahead: {} };
  if (!route || (route === frame.route && memo === frame.memo)) return { frame, ahead };
  const linked = route === frame.route && !memo && frame.untouched;
  return linked ? { frame: { ...frame, memo }, ahead } : undefined;
}

/** Where the app is to open, if not at the address; what to show meanwhile; and what to do there. */
export function resume({ build, first }: Host, latest: Frame) {
  const { from, pending = [] } = unanswered(latest) ?? {};
  const { route, memo } = from ?? place();
  const shown = build ? lastFrame(build, from) : undefined;
  if (first && !(from && shown) && (!route || (route === first.frame.route && !memo))) {
    const { frame, ahead } = first;
    return { from: frame, shown: { frame, ahead: {} }, coming: ahead, pending };
  }
  return { from: from ?? shown?.frame, shown, pending };
}
