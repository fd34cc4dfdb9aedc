// Typing, and what rows of tiles show.

const COLOURS = ["grey", "yellow", "green"];
export const colourName = (setup, colour) => setup.colours?.[colour]?.name ?? COLOURS[colour];
export const isWin = (pattern) => /^2+$/.test(pattern);

// A letter is what one tile shows, which may be several characters.
const segmenter = Intl.Segmenter && new Intl.Segmenter();
export const lettersOf = (word) =>
  segmenter && /[^\0-\u02ff]/.test(word)
    ? Array.from(segmenter.segment(word), (one) => one.segment)
    : [...word];
export const size = (word) => lettersOf(word).length;
export const direction = (setup) => (setup.right_to_left ? "rtl" : null);

// One capital for each letter: ß does not become SS.
export function upper(word, setup) {
  const dotted = ["tr", "az"].includes(setup.language);
  const capital = (letter) => letter.toLocaleUpperCase(dotted ? "tr" : "en");
  return [...word].map((one) => ([...capital(one)].length === 1 ? capital(one) : one)).join("");
}

export function spell(text, setup) {
  const letters = [...text.normalize("NFC").toLocaleLowerCase(setup.language ?? "en")];
  return letters.map((letter) => setup.spellings[letter] ?? letter).join("");
}

// The word after one more key.
export function typed(word, key, setup) {
  if (key === "Backspace") return [...word].slice(0, -1).join("");
  if (!isLetter(key, setup)) return word;
  // A letter that is given may be typed or skipped.
  const given = setup.known?.[size(word)];
  if (given && given !== spell(key, setup)) return typed(word + given, key, setup);
  const longer = word + spell(key, setup);
  return size(longer) <= setup.length ? longer : word;
}

export function isLetter(key, setup) {
  const isOfAWord = setup.noun !== "equation" && /\p{L}/u.test(key);
  return size(key) === 1 && (isOfAWord || setup.alphabet.includes(key));
}

// The best colour that each letter has had.
export function keyColours(clues) {
  const colours = {};
  for (const { word, pattern } of clues) {
    lettersOf(word).forEach((letter, i) => {
      colours[letter] = Math.max(colours[letter] ?? 0, pattern[i]);
    });
  }
  return colours;
}

// Lays what the service knows of the answer over a typed word, which saves tapping those tiles.
export function withKnownTiles(word, { placed = [], present = {} } = {}) {
  const [letters, left] = [lettersOf(word), { ...present }];
  for (const [i, letter] of letters.entries()) if (letter === placed[i]) left[letter]--;
  return letters.map((letter, i) => (letter === placed[i] ? 2 : +(left[letter]-- > 0))).join("");
}

const SQUARES = ["⬛", "🟨", "🟩"];
export const grid = (clues) =>
  clues.map(({ pattern }) => [...pattern].map((colour) => SQUARES[colour]).join("")).join("\n");
