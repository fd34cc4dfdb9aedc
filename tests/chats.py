"""Writes one chat as each app exports it, for the tests and for benchmarks/commands.py."""

import csv
import io
import json
import random
import zipfile
from datetime import date, datetime, timedelta
from html import escape

from wordbits.game.calendar import puzzle_number

ROWS = ["⬛⬛🟨⬛⬛", "⬛🟩⬛⬛🟨", "🟨🟩⬛⬛⬛", "⬛🟩🟩⬛🟩", "⬛🟩🟩🟩🟩", "⬛🟩🟩🟩🟩"]
CODES = {"⬛": ":black_large_square:", "🟨": ":large_yellow_square:", "🟩": ":large_green_square:"}


def result(day, score, hard=False):
    """A score of 7 is a loss."""
    rows = ROWS if score == 7 else [*ROWS[: score - 1], "🟩" * 5]
    header = f"Wordle {puzzle_number(day):,} {score if score < 7 else 'X'}/6{'*' * hard}"
    return "\n".join([header, "", *rows])


def family(names, days, last=date(2026, 3, 9), seed=0):
    """Messages, each a sender, a day and a text; and each person's scores."""
    generator, messages, scores = random.Random(seed), [], {name: [] for name in names}
    for day in (last - timedelta(ago) for ago in reversed(range(days))):
        for name in names:
            scores[name].append(score := generator.choice([2, 3, 3, 4, 4, 4, 5, 5, 6, 7]))
            messages.append((name, day, result(day, score)))
        messages.append((names[0], day, 'Note: that was 1/2 luck & <b>half</b> "skill"\nsee you'))
    return messages, scores


def stamped(form):
    def write(messages):
        return "\n".join(form.format(n=name, d=day) + text for name, day, text in messages)

    return write


def telegram(messages):
    entries = [
        {"id": i, "type": "message", "date": f"{day}T08:04:00", "from": name}
        | {"from_id": f"user{name}", "text": [text[:7], {"type": "bold", "text": text[7:]}]}
        | {"text_entities": [{"type": "plain", "text": text}]}
        for i, (name, day, text) in enumerate(messages)
    ]
    service = {"id": 0, "type": "service", "actor": "Ana", "action": "pin_message", "text": ""}
    return json.dumps({"name": "Us", "messages": [service, *entries]}, indent=1, ensure_ascii=False)


def telegram_page(messages):
    blocks, last = [], None
    for name, day, text in messages:
        sender = f'<div class="from_name">\n{escape(name)} \n</div>' if name != last else ""
        when = f'<div class="pull_right date details" title="{day:%d.%m.%Y} 08:04:00">08:04</div>'
        body = escape(text).replace("\n", "<br>")
        blocks.append(f'{when}{sender}<div class="text">\n{body}\n</div></div>')
        last = name
    return '<div class="message default clearfix">'.join(["<!DOCTYPE html>\n<html>", *blocks])


def discord(messages):
    entries = [
        {"timestamp": f"{day}T08:04:00.123+01:00", "content": text, "attachments": []}
        | {"author": {"id": f"{name}1", "name": "login", "nickname": name, "roles": []}}
        for name, day, text in messages
    ]
    return json.dumps({"guild": {"name": "Us"}, "messages": entries}, indent=2)


def discord_sheet(messages):
    csv.writer(text := io.StringIO(), quoting=csv.QUOTE_ALL).writerows(
        [("AuthorID", "Author", "Date", "Content", "Attachments", "Reactions")]
        + [
            (f"{name}1", name, f"{day}T08:04:00.123+01:00", body, "", "")
            for name, day, body in messages
        ]
    )
    return text.getvalue()


def zipped(files):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return file.getvalue()


def slack(messages):
    ids = {name: f"U{i}" for i, name in enumerate(dict.fromkeys(x[0] for x in messages))}
    files = {"users.json": [{"id": ids[x], "profile": {"real_name": x}} for x in ids]}
    for name, day, text in messages:
        text = "".join(CODES.get(sign, sign) for sign in escape(text, quote=False))
        stamp = datetime(day.year, day.month, day.day, 12).timestamp()
        entry = {"type": "message", "user": ids[name], "text": text, "ts": f"{stamp:.6f}"}
        files.setdefault(f"wordle/{day}.json", []).append(entry)
    return zipped({name: json.dumps(entries, indent=4) for name, entries in files.items()})


android = stamped("{d:%d/%m/%Y}, 08:04 - {n}: ")
iphone = stamped("\u200e[{d.month}/{d.day}/{d:%y}, 8:04:11\u202fAM] {n}: ")
FORMS = {
    "WhatsApp, Android": android,
    "WhatsApp, Android, American": stamped("{d.month}/{d.day}/{d:%y}, 8:04\u202fPM - {n}: "),
    "WhatsApp, Android, German": stamped("{d:%d.%m.%y}, 08:04 - {n}: "),
    "WhatsApp, Android, Spanish": stamped("{d.day}/{d.month}/{d:%y} 8:04 a. m. - {n}: "),
    "WhatsApp, Android, year first": stamped("{d:%Y-%m-%d} 08.04 - {n}: "),
    "WhatsApp, Android, Korean": stamped("{d.year}. {d.month}. {d.day}. 오전 8:04 - {n}: "),
    "WhatsApp, iPhone": iphone,
    "WhatsApp, iPhone, zipped": lambda messages: zipped({"_chat.txt": iphone(messages)}),
    "WhatsApp, copied": stamped("[08:04, {d:%d/%m/%Y}] {n}: "),
    "Telegram": telegram,
    "Telegram, as a page": telegram_page,
    "Telegram, copied": stamped("{n}, [{d:%d.%m.%Y} 08:04]\n"),
    "Discord": discord,
    "Discord, as CSV": discord_sheet,
    "Discord, as text": stamped("\n[{d:%m/%d/%Y} 8:04 AM] {n}\n"),
    "Discord, copied": stamped("{n} — {d:%m/%d/%Y} 8:04 AM\n"),
    "Slack": slack,
    "Slack, copied": stamped("\n{n}\n  8:04 AM\n"),
    "plain": stamped("{n}: "),
}


def saved(path, content):
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path
