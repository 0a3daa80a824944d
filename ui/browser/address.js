// Turns an address into a state, and back. A state is all that decides a screen: a page, its scene as a query
// string, the modes beside the scene, and the changes that no reply has included yet. It is never altered, only replaced.

export const BASE = new URL(".", location.href);

const MODES = ["lang", "present", "hide", "lecture", "stop", "practice"];
const EMBEDDING = location.search.split(/[?&]/).filter((part) => /^embed\w*=/.test(part));

export function pageAt(url) {
  const name = url.href.startsWith(BASE.href) && (url.pathname.slice(BASE.pathname.length) || "home");
  return SITE.pages.includes(name) ? name : undefined;
}

export function stateAt(url) {
  const [query, modes] = [[], {}];
  for (const part of url.search.slice(1).split("&")) {
    const [name] = part.split("=");
    if (MODES.includes(name)) modes[name] = new URLSearchParams(part).get(name);
    else if (part && !EMBEDDING.includes(part)) query.push(part);
  }
  return { page: pageAt(url) ?? "home", query: query.join("&"), modes, changes: [] };
}

export function addressOf({ page, query, modes }) {
  const set = MODES.filter((name) => modes[name]).map((name) => `${name}=${encodeURIComponent(modes[name])}`);
  const search = [query, ...set, ...EMBEDDING].filter(Boolean).join("&");
  return new URL((page === "home" ? "./" : page) + (search && `?${search}`), BASE);
}
