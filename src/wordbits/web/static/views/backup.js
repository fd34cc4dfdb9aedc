// Keeping the journal safe where the browser will not, and carrying it into the installed app.

import { download } from "../files.js";
import { isBackupDue } from "../state/journal.js";
import { Button, CopyButton, PasteBox, html } from "./parts.js";

const RISK = "This browser may erase your journal. Safari does so after a week without a visit.";

export function BackupReminder({ state, exportJournal, putOffBackup }) {
  if (!isBackupDue(state)) return null;
  return html`<div class="notice" role="group" aria-label="A reminder">
    <p>${RISK}</p>
    <p class="line">
      <${Button} class="settling" onClick=${exportJournal}>Save a backup<//>
      <${Button} class="settling" onClick=${putOffBackup}>Later<//>
    </p>
  </div>`;
}

export function Backup({ state, site, copy, exportJournal }) {
  if (!state.journal) return null;
  const saveDamaged = () => download("wordbits-journal-damaged.txt", state.damaged, "text/plain");
  const kept = "The journal stays in this browser, until you clear its data.";
  return html`<section class="panel" aria-label="Backup">
    <h2>Keep a backup</h2>
    <p class="soft">
      ${state.isPersistent ? kept : RISK} A file keeps it safe, or moves it to another device.
    </p>
    <p class="line">
      <${Button} onClick=${exportJournal}>Export<//>
      ${state.damaged && html`<${Button} onClick=${saveDamaged}>Save the damaged journal<//>`}
    </p>
    ${
      site &&
      !state.isInstalled &&
      html`<p class="soft">
          It is safer with wordbits on your home screen. On an iPhone that starts empty, so copy the
          journal here and paste it there.
        </p>
        <${CopyButton} ...${{ state, copy }} name="Copy the journal" text=${state.journal} />`
    }
  </section>`;
}

export function CarryOver({ state, bringIn }) {
  if (!state.isInstalled || state.journal) return null;
  return html`<section class="panel" aria-label="From the browser">
    <h2>Had a journal in the browser?</h2>
    <p>Open wordbits there, go to Journal, and tap Copy the journal.</p>
    <${PasteBox} label="Then paste it here" take=${(text) => bringIn([text])} />
  </section>`;
}
