// A draft is all that decides a screen: a page, its scene as a link spells it, the modes beside the scene,
// and the changes that no reply has included yet. Drafts are never altered, only replaced.

export const BASE = new URL(".", location.href);

const MODES = ["lang", "present", "hide", "lecture", "stop"];
const EMBEDDING = location.search.split(/[?&]/).filter((part) => /^embed\w*=/.test(part));

export function pageAt(url) {
  const name = url.href.startsWith(BASE.href) && (url.pathname.slice(BASE.pathname.length) || "home");
  return SITE.pages.includes(name) ? name : undefined;
}

export function draftAt(url) {
  const [scene, modes] = [[], {}];
  for (const part of url.search.slice(1).split("&")) {
    const [name] = part.split("=");
    if (MODES.includes(name)) modes[name] = new URLSearchParams(part).get(name);
    else if (part && !EMBEDDING.includes(part)) scene.push(part);
  }
  return { page: pageAt(url) ?? "home", scene: scene.join("&"), modes, changes: [] };
}

export function addressOf({ page, scene, modes }) {
  const set = MODES.filter((name) => modes[name]).map((name) => `${name}=${encodeURIComponent(modes[name])}`);
  const query = [scene, ...set, ...EMBEDDING].filter(Boolean).join("&");
  return new URL((page === "home" ? "./" : page) + (query && `?${query}`), BASE);
}

// Whether one is no step away from the other. The language and what is hidden are not steps.
export function isSameStep(one, other) {
  const isKnown = one && !one.changes.length && !other.changes.length;
  return isKnown && one.page === other.page && one.scene === other.scene && one.modes.stop === other.modes.stop;
}
