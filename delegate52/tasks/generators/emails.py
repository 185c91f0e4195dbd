"""A mailbox of interleaved threads.

In a piece, `FOLDER|Subject` opens a thread, and `- SENDER RECIPIENT INTENT|text` is its next
message, with ` / ` between paragraphs.
"""

import textwrap
import unicodedata
from dataclasses import dataclass, field
from datetime import datetime, timedelta, timezone
from email.header import Header
from email.utils import format_datetime

from delegate52.tasks.generation.brief import Brief, Draft
from delegate52.tasks.generators.written_pieces import Cast, piece_lines, tagged

_FEWEST_MESSAGES = 7
"""With fewer, a judgment cannot be told from a guess."""
_FULL_FROM = 14
_OPEN_THREADS = 3
_WIDTH = 72
_FRIDAY = 4


@dataclass
class _Thread:
    folder: str
    subject: str
    lines: list[str] = field(default_factory=list)
    ids: list[str] = field(default_factory=list)
    quotation: str = ""


def generate(brief: Brief) -> Draft:
    cast, zone = Cast(brief), timezone(timedelta(hours=brief["utc_offset"]))
    sent = datetime(brief.rng.randint(2020, 2025), brief["month"], 2, 9, tzinfo=zone)
    threads = _threads(brief, cast)
    count = min(max(brief.count, _FEWEST_MESSAGES), sum(len(thread.lines) for thread in threads))
    messages, folders, intents = [], [], []
    for number in range(count):
        live = [thread for thread in threads if thread.lines][:_OPEN_THREADS]
        thread = live[number % len(live)] if number < _FEWEST_MESSAGES else brief.rng.choice(live)
        head, _, text = thread.lines.pop(0).partition("|")
        sender, recipient, intent = head.split()
        sent += timedelta(seconds=brief.rng.randint(600, 16_000))
        sent += timedelta(hours=14) if sent.hour > 17 else timedelta()
        sent += timedelta(days=7 - sent.weekday() if sent.weekday() > _FRIDAY else 0)
        lean = count <= brief.rng.randrange(_FEWEST_MESSAGES, _FULL_FROM)
        letter = _Letter(brief, cast, thread, sent, lean)
        messages.append(letter.written(sender, recipient, text))
        folders.append(thread.folder)
        intents.append(brief["intents"][intent])
    words = {
        "folders": sorted({thread.folder for thread in threads}),
        "zone": f"{sent:%z}",
        "shift": -3600 * brief["utc_offset"],
    }
    answers = {"file-by-folder": folders, "triage": intents}
    return Draft({brief["file"]: "\n".join(messages)}, answers, words)


def _threads(brief: Brief, cast: Cast) -> list[_Thread]:
    threads: list[_Thread] = []
    for line in map(cast.fill, piece_lines(brief)):
        if line.startswith("- "):
            threads[-1].lines.append(line[2:])
        else:
            threads.append(_Thread(*tagged(line)))
    return threads


@dataclass
class _Letter:
    brief: Brief
    cast: Cast
    thread: _Thread
    sent: datetime
    lean: bool
    """Without quotations, signatures and optional headers, to keep a short mailbox short."""

    def written(self, sender: str, recipient: str, text: str) -> str:
        paragraphs = text.split(" / ")
        body = self._body(sender, paragraphs)
        headers = self._headers(sender, recipient)
        if not (self.lean and body.isascii()):
            headers |= {"MIME-Version": "1.0", "Content-Type": "text/plain; charset=utf-8"}
            headers["Content-Transfer-Encoding"] = "8bit"
        lines = [f"{name}: {value}" for name, value in headers.items()]
        if self.brief["file"].endswith(".mbox"):
            utc = self.sent.astimezone(timezone(timedelta()))
            lines.insert(0, f"From {self._address(sender)} {utc.ctime()}")
        quoted = textwrap.fill(paragraphs[0], _WIDTH, initial_indent="> ", subsequent_indent="> ")
        self.thread.quotation = f"{self._name(sender)} wrote:\n{quoted}"
        self.thread.ids.append(headers["Message-ID"])
        return "\n".join([*lines, "", body, ""])

    def _headers(self, sender: str, recipient: str) -> dict[str, str]:
        brief, earlier = self.brief, self.thread.ids
        host = self._address(sender).partition("@")[2]
        headers = {"From": self._mailbox(sender), "To": self._mailbox(recipient)}
        others = [who for who in brief["people"] if who not in (sender, recipient)]
        if not self.lean and brief.chance(0.3):
            headers["Cc"] = self._mailbox(brief.rng.choice(others))
        headers["Subject"] = ("Re: " if earlier else "") + self.thread.subject
        headers["Date"] = format_datetime(self.sent)
        headers["Message-ID"] = f"<{brief.rng.getrandbits(32):08x}@{host}>"
        if earlier:
            headers["In-Reply-To"] = earlier[-1]
        if earlier and not self.lean:
            headers["References"] = "\n ".join(earlier)
        return headers if self.lean else headers | brief.get("headers", {})

    def _body(self, sender: str, paragraphs: list[str]) -> str:
        blocks = [textwrap.fill(text, _WIDTH, break_on_hyphens=False) for text in paragraphs]
        if not self.lean:
            signature = f"-- \n{self._name(sender)}\n{self.brief['people'][sender][0]}"
            blocks.append(signature if self.brief.chance(0.4) else self.cast[sender])
            if self.thread.ids and self.brief.chance(0.6):
                blocks.insert(
                    len(blocks) if self.brief.get("top_post") else 0, self.thread.quotation
                )
        return "\n\n".join(blocks)

    def _name(self, who: str) -> str:
        return f"{self.cast[who]} {self.cast['s' + who[1:]]}"

    def _mailbox(self, who: str) -> str:
        name, address = self._name(who), self._address(who)
        if self.lean:
            return address
        return f"{name if name.isascii() else Header(name, 'utf-8').encode()} <{address}>"

    def _address(self, who: str) -> str:
        local = unicodedata.normalize("NFKD", self.cast[who]).encode("ascii", "ignore").decode()
        return f"{local.lower()}@{self.brief['people'][who][1]}"
