// Keeps the state in the browser. Each tab has its own, and a new tab starts from the latest.

import { INITIAL, fromStored, toStored } from "./state/state.js";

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
    const text = JSON.stringify(toStored(state));
    for (const storage of [sessionStorage, localStorage]) storage.setItem(KEY, text);
  } catch {
    // Storage is full or forbidden. The address still holds the game.
  }
}
