// The settings dialog. Each control shows the value that is in force.

import { chooseGame, gameOf, withBoards } from "../state/games.js";
import * as questions from "../state/questions.js";
import { propose, setLook, showSettings } from "../state/state.js";
import { Awaited, Button, Refusal, Select, Switch, historyAge, html } from "./parts.js";
import { MemorySwitch } from "./review.js";

const NAMES = new Intl.DisplayNames("en", { type: "language" });
const LANGUAGES = "ar bg ca cs da de el en es fi fr he hu id it nb nl pl pt ro ru sv tr uk".split(
  " ",
);
const LISTS = [
  ["nyt", "New York Times, English"],
  ["original", "Wordle of 2021, English"],
];
const PRIORS = [
  ["editor", "As the Times picks them"],
  ["answers", "Any listed answer"],
  ["frequency", "Common words first"],
  ["uniform", "Any allowed word"],
];
const POOLS = [
  ["all", "Any word"],
  ["familiar", "Common words only"],
  ["candidates", "Only words that fit"],
];
const GOALS = [
  ["mean", "The fewest guesses"],
  ["worst", "A sure win"],
  ...[2, 3, 4, 5, 6].map((turn) => [`within:${turn}`, `A win in ${turn}`]),
];
const STRATEGIES = [
  ["optimal", "Searching whole games"],
  ["lookahead", "Looking two guesses ahead"],
  ["expected", "Estimating the guesses left"],
  ["entropy", "The most information"],
  ["minimax", "The smallest worst case"],
];
const THEMES = [
  ["", "Automatic"],
  ["light", "Light"],
  ["dark", "Dark"],
];

// While a year is being typed it is 0002, 0020 and so on; only a whole date is put forward.
function DateField({ value, change }) {
  const put = ({ target }, isFinished) => {
    if (target.value !== value && (isFinished || /^[1-9]/.test(target.value))) change(target.value);
  };
  const ref = (input) => input && input !== document.activeElement && (input.value = value);
  return html`<label>
    Puzzle date
    <input
      type="date"
      min="2021-06-19"
      ref=${ref}
      onChange=${put}
      onBlur=${(event) => put(event, true)}
    />
  </label>`;
}

export function Settings(page) {
  const { state, site, contrast, ask, act, retry } = page;
  const { settings } = state.proposal ?? state;
  const now = { ...state.setup, ...settings };
  const hasOwnWords = ["nerdle", "sutom"].includes(settings.game);
  const close = () => act(showSettings, false);
  const setDate = (date) => act(propose, { date: date === state.today ? "" : date });
  return html`<dialog aria-label="Settings" onClose=${() => state.settingsOpen && close()}>
    <div class="stack">
      <div class="line title">
        <h2>Settings</h2>
        <${Button} class="primary" onClick=${close}>Done<//>
      </div>
      <div class="outcome">
        ${state.settingsError && html`<${Refusal} error=${state.settingsError} />`}
        ${state.settingsOpen && state.proposal && html`<${Awaited} answer=${ask(questions.setup(settings))} retry=${retry} doing="Loading…" />`}
      </div>
      <${Game} ...${page} settings=${settings} />
      <div>
        <${Switch}
          label=${`Hard mode${settings.boards > 1 ? " (on one board)" : ""}`}
          checked=${Boolean(now.strict || now.hard)}
          change=${(hard) => act(propose, hard || !now.strict ? { hard } : { hard, strict: false })}
        />
        <${Switch}
          label="High contrast colours"
          checked=${contrast}
          change=${(on) => act(setLook, { contrast: on })}
        />
      </div>
      ${!hasOwnWords && html`<${Words} ...${page} settings=${settings} />`}
      <div class="line fields">
        <${DateField} value=${settings.date ?? state.today} change=${setDate} />
        <${Select}
          label="Theme"
          value=${state.look.theme}
          choices=${THEMES}
          change=${(theme) => act(setLook, { theme })}
        />
      </div>
      <details class="more">
        <summary>Advanced</summary>
        <${Advanced} ...${page} settings=${settings} now=${now} />
      </details>
      <p class="soft">
        ${state.setup?.history_through && `${historyAge(state.setup)} `}
        ${site && html`<a href=${site.credits}>Credits</a>`}
      </p>
    </div>
  </dialog>`;
}

function Game({ state: { setup }, act, settings }) {
  if (!setup?.games) return null;
  const game = gameOf({ ...setup, game: settings.game });
  const setTarget = ({ target }) => act(propose, { target: target.value.trim().toLowerCase() });
  const ref = (input) =>
    input && input !== document.activeElement && (input.value = settings.target ?? "");
  return html`<div>
      <${Select}
        label="Game"
        value=${game.name}
        choices=${setup.games.map(({ name, title }) => [name, title])}
        change=${(name) => act(chooseGame, name)}
      />
      ${settings.game && html`<small class="soft">${game.summary}.</small>`}
    </div>
    ${
      game.adversary &&
      html`<label>
        Challenge word, if there is one
        <input autocomplete="off" autocapitalize="none" ref=${ref} onChange=${setTarget} />
      </label>`
    }
    ${
      settings.game === "nerdle" &&
      html`<${Select}
        label="Tiles"
        value=${settings.length ?? 8}
        choices=${[5, 6, 7, 8]}
        change=${(text) => act(propose, { length: Number(text) })}
      />`
    }`;
}

function Words({ state, site, act, settings }) {
  const own = state.setup?.lexicon;
  const value =
    settings.lang ?? settings.lexicon ?? (LISTS.some(([name]) => name === own) ? own : "");
  const languages = LANGUAGES.filter((code) => site?.languages.includes(code) ?? true)
    .map((code) => [code, code === "en" ? "English, any length" : NAMES.of(code)])
    .sort((a, b) => a[1].localeCompare(b[1]));
  // A server may have been started with lists of its own.
  const served =
    !site && (!value || settings.lang || settings.lexicon)
      ? [["", "This server's usual list"]]
      : [];
  const choose = (name) => {
    const source = LANGUAGES.includes(name)
      ? { lang: name, lexicon: "" }
      : { lexicon: name, lang: "", length: "", fold_accents: "" };
    act(propose, settings.prior === "editor" ? { ...source, prior: "" } : source);
  };
  return html`<${Select}
      label="Words"
      value=${value}
      choices=${[...LISTS, ...served, ...languages]}
      change=${choose}
    />
    ${
      settings.lang &&
      html`<div class="line fields">
        <${Select}
          label="Word length"
          value=${settings.length ?? 5}
          choices=${[3, 4, 5, 6, 7, 8, 9, 10, 11]}
          change=${(text) => act(propose, { length: Number(text) })}
        />
        <${Switch}
          label="Ignore accents"
          checked=${settings.fold_accents ?? false}
          change=${(fold_accents) => act(propose, { fold_accents })}
        />
      </div>`
    }`;
}

function Advanced({ state, ask, act, settings, now }) {
  // Naming the usual prior would change how games are graded, so choosing it takes the name away.
  const { prior: named, ...others } = state.settings;
  const usual = named && state.settingsOpen ? ask(questions.setup(others)).value : state.setup;
  const choosePrior = (prior) => act(propose, { prior: prior === usual?.prior ? "" : prior });
  // Only the search can play for a goal, so the later choice undoes the earlier.
  const chooseGoal = (objective) =>
    act(
      propose,
      objective === "mean" || now.strategy === "optimal"
        ? { objective }
        : { objective, strategy: "optimal" },
    );
  const chooseStrategy = (strategy) =>
    act(
      propose,
      strategy === "optimal" || now.objective === "mean"
        ? { strategy }
        : { strategy, objective: "mean" },
    );
  return html`<div class="stack">
    <div>
      <${Switch}
        label="Strict: every guess must fit every clue"
        checked=${Boolean(now.strict)}
        change=${(strict) => act(propose, strict ? { hard: true, strict } : { strict })}
      />
      <${MemorySwitch} act=${act} checked=${state.memory} />
    </div>
    <${Select}
      label="Boards in Assist"
      value=${settings.boards ?? 1}
      choices=${[1, 2, 4, 8, 16, 32]}
      change=${(text) => act(withBoards, Number(text))}
    />
    <${Select}
      label="Hints use"
      value=${now.pool ?? "all"}
      choices=${POOLS}
      change=${(pool) => act(propose, { pool })}
    />
    <${Select}
      label="Hints aim at"
      value=${now.objective ?? "mean"}
      choices=${GOALS}
      change=${chooseGoal}
    />
    <${Select} label="Likely answers" value=${now.prior} choices=${PRIORS} change=${choosePrior} />
    <${Select}
      label="Hints are chosen by"
      value=${now.strategy ?? "optimal"}
      choices=${STRATEGIES}
      change=${chooseStrategy}
    />
  </div>`;
}
