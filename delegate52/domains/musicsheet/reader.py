"""LilyPond as records: notes at their sounding pitch and length, syllables, commands, blocks."""

import re
from dataclasses import dataclass

from delegate52.documents.model import COMMENT, Record, Spelled, opaque
from delegate52.domains.musicsheet import tokens as syntax
from delegate52.domains.musicsheet.pitches import PITCH, Octaves
from delegate52.domains.shapes.brackets import Outline, partners
from delegate52.domains.shapes.lexer import Token, as_written, code, present, read_comment
from delegate52.domains.shapes.sourcecode import joined, written_fields

BAR_CHECK = {"after": "|"}

_END_OF_FILE = Token("end", "", 0, 0, spaced=True)
_LINE_BREAK = re.compile(r"\n[ \t]++")
_SILENT = ("r", "R", "s", "q")
_VALUES = ("string", "scheme", "atom", "fraction", "duration")


@dataclass
class _Mode:
    octaves: Octaves
    words: str = "notes"


def octaves_within(block: Record, outer: Octaves) -> Octaves:
    if mode := (block.style or {}).get("octaves"):
        return Octaves(mode)
    return Octaves() if syntax.ABSOLUTE.search(block.fields.get("commands", "")) else outer


def read_music(text: str) -> list[Record]:
    return _Reader(syntax.LEXER.tokens(text)).read()


def _canonical(token: Token) -> str:
    text = _LINE_BREAK.sub("\n", token.text) if "\n" in token.text else token.text
    if token.kind == "scheme":
        parts = re.split(r'("(?:[^"\\]|\\.)*+")', text)
        parts[::2] = [re.sub(r" ?([()]) ?", r"\1", " ".join(part.split())) for part in parts[::2]]
        return "".join(parts)
    plain = re.fullmatch(r'#?"([A-Za-z]+)"|#(".*")', text)  # `\clef "bass"`
    return plain[1] or plain[2] if plain else text


def _awaits_block(record: Record) -> bool:
    if record.kind == "command":
        return bool(syntax.OPENS_BLOCK.match(record.fields["name"]))
    return record.kind == "setting" and "value" not in record.fields


class _Reader:
    def __init__(self, tokens: list[Token]) -> None:
        self._comments = [token for token in reversed(tokens) if token.kind == COMMENT]
        self._tokens = [token for token in tokens if token.kind != COMMENT] + [_END_OF_FILE] * 2
        self._closes = partners(self._tokens, {"{": "}"})
        self._at = 0
        self._outline = Outline()
        self._modes = [_Mode(Octaves())]
        self._duration = "4"
        self._sounding = ""
        """The last pitch or chord, which a duration by itself repeats."""

    @property
    def _next(self) -> Token:
        return self._tokens[self._at]

    def _take(self) -> Token:
        self._at += 1
        return self._tokens[self._at - 1]

    def read(self) -> list[Record]:
        while (token := self._next) is not _END_OF_FILE:
            follows_comment = self._comments and self._comments[-1].start < token.start
            if follows_comment and not self._goes_on_with_heading(token):
                self._add_comments(token.start)
            if token.text in syntax.CLOSERS:
                self._open(self._take())
            else:
                self._read_item(token)
        self._add_comments(None)
        return self._outline.finish()

    def _goes_on_with_heading(self, token: Token) -> bool:
        """A comment within a block's heading goes inside the block."""
        leads_on = token.text in syntax.CLOSERS or syntax.OPENS_BLOCK.match(token.text)
        return bool(leads_on) and any(map(_awaits_block, self._outline.siblings[-1:]))

    def _add_comments(self, before: int | None) -> None:
        while self._comments and (before is None or self._comments[-1].start < before):
            self._outline.add(read_comment(self._comments.pop(), "%", ("%{", "%}")))

    def _read_item(self, token: Token) -> None:
        siblings = self._outline.siblings
        if token.kind == "bracket":
            self._close(self._take())
        elif token.text == "|":
            self._take()
            if siblings and siblings[-1].kind in ("note", "syllable"):
                siblings[-1].style = BAR_CHECK
        elif token.kind == "command" or self._at_assignment():
            self._outline.add(self._command())
        elif token.kind in ("scheme", "atom"):
            fields = {"code": code([self._take()], _canonical)}
            self._outline.add(Record("scheme", fields, line=token.line))
        elif self._modes[-1].words == "lyrics":
            self._outline.add(self._syllable())
        elif self._at_note() or token.kind == "duration":
            self._outline.add(self._note())
        else:
            self._outline.add(opaque(self._take().text, token.line))

    def _at_assignment(self) -> bool:
        return self._next.kind in ("word", "string") and self._tokens[self._at + 1].text == "="

    def _at_note(self) -> bool:
        token = self._next
        if token.kind != "word":
            return token.text == "<"
        is_drum = self._modes[-1].words == "drums"
        return token.text in _SILENT or is_drum or bool(PITCH.fullmatch(token.text))

    def _open(self, bracket: Token) -> None:
        """The commands just before a block that take it as their music become its heading."""
        siblings, commands, name = self._outline.siblings, [], ""
        while siblings and siblings[-1].kind == "command" and _awaits_block(siblings[-1]):
            commands.append(siblings.pop())
        if siblings and _awaits_block(siblings[-1]):
            name = siblings.pop().fields["name"]
        commands.reverse()
        block = Record("block", present(name=name), line=bracket.line)
        if commands and commands[-1].fields["name"] in ("\\relative", "\\fixed"):
            block.style = {"octaves": joined(*commands.pop().fields.values())}
        heading = joined(*(value for command in commands for value in command.fields.values()))
        shown = joined(
            *(value for command in commands for value in written_fields(command).values())
        )
        block.fields |= present(commands=Spelled(heading, shown))
        if bracket.text == "<<":
            block.fields["simultaneous"] = "yes"
        block.label = name or shown
        outer = self._modes[-1]
        words = "lyrics" if syntax.LYRICS.search(heading) else outer.words
        words = "drums" if syntax.DRUMS.search(heading) else words
        self._modes.append(_Mode(octaves_within(block, outer.octaves), words))
        self._outline.open(block)

    def _close(self, bracket: Token) -> None:
        blocks = self._outline.blocks
        if not blocks or ("simultaneous" in blocks[-1].fields) != (bracket.text == ">>"):
            self._outline.add(opaque(bracket.text, bracket.line))
            return
        self._modes.pop()
        block = self._outline.close()
        if block.style and not any(record.kind == "note" for record in block.walk()):
            # The mode is for music kept in variables, whose pitches cannot show it.
            block.fields["octaves"] = block.style["octaves"]

    def _command(self) -> Record:
        first = self._take()
        assigns = first.kind != "command"
        self._at += assigns
        start = self._at
        if first.text == "\\markup":
            self._skip_markup()
        for _ in range(syntax.PITCH_ARGUMENTS.get(first.text, 0)):
            self._at += bool(PITCH.fullmatch(self._next.text))
        if assigns:
            self._skip_value()
        elif first.text != "\\markup":
            self._skip_arguments(first)
        rest = code(self._tokens[start : self._at], _canonical)
        if assigns:
            return Record("setting", present(name=first.text, value=rest), line=first.line)
        return Record("command", present(name=first.text, arguments=rest), line=first.line)

    def _skip_value(self) -> None:
        if self._next.text == "\\markup":
            self._take()
            self._skip_markup()
        elif self._next.kind in _VALUES or self._next.text == "-":
            self._at += 1 + (self._next.text == "-" and self._tokens[self._at + 1].kind in _VALUES)
            self._at += bool(syntax.ARGUMENT.fullmatch(self._next.text))
        elif self._next.kind == "word" and not self._at_note() and not self._at_assignment():
            self._take()

    def _skip_arguments(self, command: Token) -> None:
        takes_value = command.text in syntax.TAKES_VALUE
        plain_words = self._modes[-1].words == "notes" or takes_value
        while True:
            token = self._next
            if token.text == "=" and takes_value:
                self._take()
                self._skip_value()
                if command.text != "\\tempo":
                    return
            elif token.text == "\\markup" and command.text in ("\\tempo", "\\mark"):
                self._skip_value()
            elif self._at_assignment() and not takes_value:
                return
            elif self._is_argument(command, plain_words):
                self._take()
            else:
                return

    def _is_argument(self, command: Token, plain_words: bool) -> bool:
        token = self._next
        if token.kind in ("scheme", "atom"):  # on a line of its own, it stands by itself
            return token.line == self._tokens[self._at - 1].line
        if token.kind in ("word", "string"):
            is_name = (
                command.text in ("\\repeat", "\\lyricsto") and self._tokens[self._at - 1] is command
            )
            return is_name or (plain_words and (token.kind == "string" or not self._at_note()))
        is_part = token.text in (".", ",", "-") or bool(syntax.ARGUMENT.fullmatch(token.text))
        return is_part or token.kind in _VALUES

    def _skip_markup(self) -> None:
        """Markup commands and their arguments, up to the text or braces that they apply to."""
        while self._next.kind in ("command", "scheme", "atom"):
            if self._take().text == "\\null":
                return
        if self._next.kind in ("string", "word") and not self._at_assignment():
            self._take()
        elif self._at in self._closes:
            self._at = self._closes[self._at] + 1

    def _syllable(self) -> Record:
        start = self._at
        self._take()
        while self._next.text in ("--", "__") or not (
            self._next.spaced or self._next.kind in ("bracket", "command")
        ):
            self._take()
        tokens = self._tokens[start : self._at]
        return Record("syllable", {"text": as_written(tokens)}, line=tokens[0].line)

    def _pitch(self) -> str:
        octaves = self._modes[-1].octaves
        if self._next.kind == "duration":
            return self._sounding
        first = self._take()
        if first.text != "<":
            return octaves.read([first.text])[0]
        start = self._at
        while self._next.text != ">" and self._next.kind not in ("bracket", "end"):
            self._take()
        inside = [token.text for token in self._tokens[start : self._at]]
        closed = self._next.text == ">"
        self._at += closed
        return "<" + " ".join(octaves.read(inside)) + ">" * closed

    def _note(self) -> Record:
        line = self._next.line
        pitch = self._pitch()
        if pitch not in _SILENT:
            self._sounding = pitch
        if self._next.kind == "duration":
            self._duration = self._take().text.replace(" ", "")
        fields = {"pitch": pitch, "duration": self._duration}
        if self._next.kind == "modifier":
            fields["modifier"] = self._take().text
        marks = []
        while mark := self._mark():
            marks.append(mark)
        if marks:
            fields["marks"] = Spelled(" ".join(sorted(marks)), "".join(marks))
        return Record("note", fields, line=line)

    def _mark(self) -> str:
        token = self._next
        if token.kind == "mark":
            text = self._take().text
            return text[1:] if text[0] == "-" and text[1] in "()[]~\\" else text
        if token.kind == "command":
            return self._take().text if syntax.ATTACHED.fullmatch(token.text) else ""
        if token.text not in ("-", "^", "_"):
            return ""
        start = self._at
        self._take()
        if self._next.kind == "command" and self._next.text != "\\markup":
            if token.text == "-" and syntax.ATTACHED.fullmatch(self._next.text):
                return self._take().text
            self._take()
        else:
            self._skip_value()
        return token.text + " ".join(part.text for part in self._tokens[start + 1 : self._at])
