// The settings dialog.

import * as questions from "../state/questions.js";
import { propose, setLook, showSettings } from "../state/state.js";
import { Awaited, Button, Refusal, Select, Switch, historyAge, html } from "./parts.js";
import { MemorySwitch } from "./review.js";

const NAMES = new Intl.DisplayNames("en", { type: "language" });
const LANGUAGES = "ar bg ca cs da de el en es fi fr he hu id it nb nl pl pt ro ru sv tr uk".split(
  " ",
);
const USUAL = ["", "default"];
const LEXICONS = [
  USUAL,
  ["nyt", "today's (nyt)"],
  ["original", "original (2021)"],
  ...LANGUAGES.map((code) => [code, NAMES.of(code)]).sort((a, b) => a[1].localeCompare(b[1])),
];
const PRIORS = [
  USUAL,
  ["editor", "the day's puzzle"],
  ["answers", "listed answers"],
  ["frequency", "common words"],
  ["uniform", "all words alike"],
];
const POOLS = [
  USUAL,
  ["all", "any word"],
  ["familiar", "everyday words"],
  ["candidates", "words that fit"],
];
const GOALS = [
  USUAL,
  ["mean", "fewest guesses"],
  ["worst", "a sure win"],
  ...[2, 3, 4, 6].map((turn) => [`within:${turn}`, `a win in ${turn}`]),
];
const STRATEGIES = [USUAL, "optimal", "lookahead", "expected", "entropy", "minimax"];
const THEMES = [["", "system"], "light", "dark"];

// While a year is being typed it is 0002, 0020 and so on; only a whole date is put forward.
function DateField({ value = "", change }) {
  const put = ({ target }, isFinished) => {
    if (target.value !== value && (isFinished || !target.value.startsWith("0")))
      change(target.value);
  };
  const ref = (input) => input && input !== document.activeElement && (input.value = value);
  return html`<label class="whole">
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

export function Settings({ state, site, contrast, ask, act, retry }) {
  const { settings } = state.proposal ?? state;
  const set =
    (name, read = (x) => x) =>
    (value) =>
      act(propose, { [name]: read(value) });
  const chooseLexicon = (name) => {
    const source = LANGUAGES.includes(name)
      ? { lang: name, lexicon: "" }
      : { lexicon: name, lang: "", length: "", fold_accents: "" };
    act(propose, settings.prior === "editor" ? { ...source, prior: "" } : source);
  };
  const close = () => act(showSettings, false);
  const isStrict = settings.strict ?? state.setup?.strict ?? false;
  const isHard = isStrict || (settings.hard ?? state.setup?.hard ?? false);
  // Only the search can play for a goal, so the later choice undoes the earlier.
  const chooseGoal = (objective) =>
    act(
      propose,
      /^w/.test(objective) && settings.strategy ? { objective, strategy: "" } : { objective },
    );
  const chooseStrategy = (strategy) =>
    act(propose, ["", "optimal"].includes(strategy) ? { strategy } : { strategy, objective: "" });
  const isSeveral = settings.boards > 1;
  return html`<dialog aria-label="Settings" onClose=${() => state.settingsOpen && close()}>
    <div class="controls">
      <h2>Settings</h2>
      <${Button} class="primary" onClick=${close}>Done<//>
      <div class="whole outcome">
        ${state.settingsError && html`<${Refusal} error=${state.settingsError} />`}
        ${state.settingsOpen && state.proposal && html`<${Awaited} answer=${ask(questions.setup(settings))} retry=${retry} doing="Loading…" />`}
      </div>
      <${Switch}
        label=${`Hard mode${isSeveral ? " (on one board)" : ""}`}
        checked=${isHard}
        change=${(hard) => act(propose, hard || !isStrict ? { hard } : { hard, strict: false })}
      />
      ${isHard && html`<${Switch} label="Strict: every guess must fit" checked=${isStrict} change=${(strict) => act(propose, { hard: true, strict })} />`}
      <${Switch}
        label="High contrast"
        checked=${contrast}
        change=${(on) => act(setLook, { contrast: on })}
      />
      <div class="whole"><${MemorySwitch} act=${act} checked=${state.memory} /></div>
      <${Select} label="Hints use" value=${settings.pool} choices=${POOLS} change=${set("pool")} />
      <${Select}
        label="Hints aim at"
        value=${settings.objective}
        choices=${GOALS}
        change=${chooseGoal}
      />
      <${Select}
        label="Theme"
        value=${state.look.theme}
        choices=${THEMES}
        change=${(theme) => act(setLook, { theme })}
      />
      <${DateField} value=${settings.date} change=${set("date")} />
      <${Select}
        label="Boards (Assist)"
        value=${settings.boards ?? 1}
        choices=${[1, 2, 4, 8, 16, 32]}
        change=${set("boards", (text) => (text === "1" ? "" : Number(text)))}
      />
      <${Select}
        label="Lexicon"
        value=${settings.lang ?? settings.lexicon}
        choices=${LEXICONS.filter(([name]) => !LANGUAGES.includes(name) || (site?.languages.includes(name) ?? true))}
        change=${chooseLexicon}
      />
      <${Select} label="Prior" value=${settings.prior} choices=${PRIORS} change=${set("prior")} />
      <${Select}
        label="Strategy"
        value=${settings.strategy}
        choices=${STRATEGIES}
        change=${chooseStrategy}
      />
      ${
        settings.lang &&
        html` <${Select}
            label="Word length"
            value=${settings.length ?? 5}
            choices=${[3, 4, 5, 6, 7, 8, 9, 10]}
            change=${set("length", Number)}
          />
          <${Switch}
            label="Ignore accents"
            checked=${settings.fold_accents ?? false}
            change=${set("fold_accents")}
          />`
      }
      <p class="whole soft">
        ${state.setup?.history_through && `${historyAge(state.setup)} `}
        ${site && html`<a href=${site.credits}>Credits</a>`}
      </p>
    </div>
  </dialog>`;
}
