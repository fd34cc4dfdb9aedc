// Keeps the state in the browser. Each tab has its own, and a new tab starts from the latest,
// without any link that was being looked at.

import { INITIAL, endVisit, fromStored, toStored } from "./state/state.js";

const KEY = "wordbits";

export function load() {
  try {
    const stored = sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY);
    if (stored) return fromStored(JSON.parse(stored));
    // The first release kept only these two.
    const [theme, contrast] = ["theme", "contrast"].map((name) => localStorage.getItem(name));
    return { ...INITIAL, look: { theme: theme ?? "", contrast: contrast === "high" || null } };
  } catch {
    return INITIAL;
  }
}

export function save(state) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(toStored(state)));
    localStorage.setItem(KEY, JSON.stringify(toStored(endVisit(state))));
  } catch {
    // Storage is full or forbidden. The address still holds the game.
  }
}

// All tabs share these, under keys of their own, so that no tab's stale state overwrites them.
export const isShared = (key) => key?.startsWith(`${KEY}-`);

export function loadShared() {
  const shared = { journal: "", undo: "", drills: "", backup: "", damaged: "" };
  try {
    for (const name in shared) shared[name] = localStorage.getItem(`${KEY}-${name}`) ?? "";
    shared.fetched = JSON.parse(localStorage.getItem(`${KEY}-fetched`)) ?? {};
  } catch {
    // Storage is forbidden; saving will say so.
  }
  return { fetched: {}, ...shared };
}

// Saves all of these texts, by their names, or none.
export function saveShared(texts) {
  const before = [];
  try {
    for (const [name, text] of Object.entries(texts)) {
      const [key, old] = [`${KEY}-${name}`, localStorage.getItem(`${KEY}-${name}`) ?? ""];
      localStorage.setItem(key, text);
      before.unshift([key, old]);
    }
  } catch {
    for (const [key, old] of before) localStorage.setItem(key, old);
    throw new Error("Nothing was saved, since this browser's storage is full or switched off.");
  }
}
