// The page's state is its URL, so that reload, the back button and links all work.

export const state = () => Object.fromEntries(new URLSearchParams(location.search));

// `replace` leaves no step in the history. `memo` survives a reload, but not a shared link.
export function go(changes, { replace = false, memo = null } = {}) {
  const pairs = Object.entries({ ...state(), ...changes }).filter(([, value]) => value);
  const query = String(new URLSearchParams(pairs)).replaceAll("%3A", ":").replaceAll("%2C", ",");
  history[replace ? "replaceState" : "pushState"](memo, "", `?${query}`);
  window.dispatchEvent(new Event("statechange"));
}

// The settings, as the API takes them.
export function settings() {
  const { lexicon, lang, length, fold, prior, strategy, hard, date } = state();
  return {
    ...{ lexicon, lang, prior, strategy, date },
    length: length && Number(length),
    fold_accents: fold && fold === "1",
    hard: hard && hard === "1",
  };
}

// A review's words are scrambled in its link, so that the link itself spoils nothing.
export function pack(value) {
  const bytes = new TextEncoder().encode(JSON.stringify(value));
  return btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}

export function unpack(text) {
  try {
    const bytes = Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (c) =>
      c.charCodeAt(0),
    );
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return null;
  }
}
