#!/usr/bin/env python3
"""Brings resources/translations/*.ts up to date with the sources, or with --check, finds what they lack.

lupdate finds the window's tr() calls. Phrases and the labels of core's tables use no Qt, so they are gathered
here and handed to lupdate.
"""

import argparse
import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
LUPDATE = shutil.which("lupdate", path="/usr/lib/qt6/bin") or "lupdate"

# What these say goes only to a terminal, so it needs no id.
ENGLISH_ONLY = (
    "app/cli/", "app/learning/", "app/python/", "app/server/",
    "app/shell/benchmark", "app/shell/launch_options",
)
# In these layers, prose outside a phrase is a term: a label that the window looks up whole.
TERM_FOLDERS = ("core/", "app/books/", "app/files/", "app/masks/", "app/net/", "app/print/")
# A server's reasons cross the wire without their ids, so those that never vary are terms as well.
WIRE_FOLDERS = ("core/net/server/", "core/net/wire/")

# Terms that look like keys, and what the C library says.
OTHER_TERMS = [
    "%1: %2",
    *"units units/s units/s² s/unit m/unit mass/s degrees dpi".split(),
    *"slide mirror table sea maple walnut marble steel glass".split(),
    *sorted(kind.stem.replace("_", "-") for kind in (ROOT / "core/level/items/kinds").glob("*.cpp")),
    *"algorithm choice ends field item link mark medal outline paper parameter".split(),
    *"shape surface tiling value".split(),
    "picture style", "chapter", "option",
    *"open read write north east south west".split(),
    "Address already in use", "Bad file descriptor", "Disk quota exceeded", "File name too long",
    "File too large", "Input/output error", "Is a directory", "No space left on device",
    "No such file or directory", "Not a directory", "Operation not permitted", "Permission denied",
    "Read-only file system", "Too many levels of symbolic links",
]

STRING = r'"(?:\\.|[^"\\])*"'
TOKEN = re.compile(
    rf"""//[^\n]* | operator"" | R"(?P<fence>\w*)\(.*?\)(?P=fence)"
      | (?<!\w)U{STRING} | (?<!\w)U?'(?:\\.|[^'\\])+'
      | (?: "(?P<id>[^"\n]*)"_id,\s* | (?P<call>\w+)\(\s* )?? (?P<strings>(?:{STRING}(?!_id)\s*)+)""",
    re.VERBOSE | re.DOTALL,
)
ID = re.compile(r"[a-z0-9]+(\.[a-z0-9-]+)+")
FIELD = re.compile(r"\{(?::[^{}]*)?\}")
PROSE = re.compile(r"^[A-Z][a-z]+(-[A-Z][a-z]+)?$|[a-z]{2}.* | .*[a-z]{2}")
FONTS = r"^(DejaVu Sans|Comic Neue|Inter|EB Garamond|(12 )?(Regular|Italic)|Bold|Medium|Black Italic)$"
# Markup, lines of a file, lists of keys, and names that are not the window's to translate.
NOT_PROSE = re.compile(r"[<\\]|time\.pace|^(type|Roulis) $|^(Continuous|Standard)$|^/MediaBox|" + FONTS)
# An error's English, on its way into another error or a phrase.
FLATTENED = re.compile(r"\b(?:fail|say|refuse|failAt|Phrase|term)\([^;]*?(?:error\(\)|value\(\))\.message\b")


class Texts:
    """What the sources say outside tr(), and what is wrong with it."""

    def __init__(self, root: Path) -> None:
        self.wordings: dict[str, str] = {}
        self.terms = list(OTHER_TERMS)
        self.faults: list[str] = []
        for folder in ["core", "render", "app"]:
            for path in sorted((root / folder).rglob("*.[ch]*")):
                name = path.relative_to(root).as_posix()
                if not name.startswith(ENGLISH_ONLY):
                    self.read(name, path.read_text(encoding="utf-8"))

    def read(self, name: str, source: str) -> None:
        def blame(match: re.Match[str], fault: str) -> None:
            line = source.count("\n", 0, match.start()) + 1
            self.faults.append(f"{name}:{line}: {fault}")

        for token in TOKEN.finditer(source):
            if token["strings"]:
                text = "".join(part[1:-1] for part in re.findall(STRING, token["strings"]))
                if token["id"] is None:
                    fault = self.add_literal(name, token["call"], text)
                else:
                    fault = self.add_phrase(name, token["id"], text.replace('\\"', '"'))
                if fault:
                    blame(token, fault)
        if not name.startswith(WIRE_FOLDERS):
            for call in FLATTENED.finditer(source):
                blame(call, "an error loses its id here: pass the error, and not its message")

    def add_phrase(self, name: str, key: str, wording: str) -> str | None:
        if not ID.fullmatch(key):
            return f"{key!r} is not an id of the form topic.what-happened"
        if re.search("[{}]", FIELD.sub("", wording)) or len(FIELD.findall(wording)) > 9:
            return f"{key} may have up to nine unnumbered fields, and no other braces"
        if self.wordings.setdefault(key, wording) != wording:
            return f"{key} is worded in two ways: {self.wordings[key]!r} and {wording!r}"
        if name.startswith(WIRE_FOLDERS) and " " in wording and not FIELD.search(wording):
            self.terms.append(wording)
        return None

    def add_literal(self, name: str, call: str | None, text: str) -> str | None:
        on_wire = name.startswith(WIRE_FOLDERS)
        if call == "fail" or (call in ("refuse", "failure") and PROSE.search(text) and not on_wire):
            return f"{text!r} needs an id"
        if call == "tr" or not name.startswith(TERM_FOLDERS) or NOT_PROSE.search(text):
            return None
        if "{" not in text:
            self.terms += [text] if PROSE.search(text) else []
        elif PROSE.search(re.sub(r"\{[^{}]*\}", "", text)) and not on_wire:
            return f"{text!r} needs an id"
        return None


def with_placeholders(wording: str) -> str:
    """Turns "{} takes {:.2f} s" into "%1 takes %2 s"."""
    first, *rest = FIELD.split(wording)
    return first + "".join(f"%{number}{piece}" for number, piece in enumerate(rest, 1))


def campaign_texts(root: Path) -> list[str]:
    """The names and hints of every pack that comes with the game."""
    paths = sorted((root / "resources/levels").glob("*.roulispack"))
    packs = "".join(path.read_text(encoding="utf-8") for path in paths)
    return [json.loads(text) for text in re.findall(r'"(?:title|chapter|hint)": ("(?:[^"\\]|\\.)+")', packs)]


def write_for_lupdate(texts: Texts, root: Path, gathered: Path) -> None:
    """A phrase is filed under its id. Its English is only a comment, so rewording it loses no translation."""
    with gathered.open("w", encoding="utf-8") as file:
        for key, wording in sorted(texts.wordings.items()):
            print(f'//: {with_placeholders(wording)}\nQT_TRANSLATE_NOOP("phrases", "{key}");', file=file)
        for context, sources in {"core": texts.terms, "campaign": campaign_texts(root)}.items():
            for text in sources:
                print(f'QT_TRANSLATE_NOOP("{context}", {json.dumps(text, ensure_ascii=False)});', file=file)


def update(catalogue: Path, root: Path, gathered: Path) -> list[str]:
    """Returns lupdate's warnings, each of which means a text that is filed where tr() will not look."""
    command = [LUPDATE, "-silent", "-no-obsolete", "-locations", "none", "-I", "."]
    command += ["app", "render/items", str(gathered)]
    done = subprocess.run([*command, "-ts", str(catalogue)], cwd=root, stderr=subprocess.PIPE, text=True)
    return done.stderr.splitlines() or ([f"{LUPDATE} failed"] if done.returncode else [])


def placeholders(text: str) -> set[str]:
    return set(re.findall(r"%L?(?:\d+|n)", text))


def faults(catalogue: Path) -> Iterator[str]:
    for context in ElementTree.parse(catalogue).iter("context"):
        name = context.findtext("name")
        for message in context.iter("message"):
            place = f"{catalogue.name}: {name}: {message.findtext('source')!r}"
            english = message.findtext("extracomment" if name == "phrases" else "source", "")
            elements = message.findall(".//numerusform") or message.findall("translation")
            forms = [element.text or "" for element in elements]
            if message.find("translation[@type]") is not None or not all(forms):
                yield f"{place} is not translated"
            elif any(placeholders(form) != placeholders(english) for form in forms):
                yield f"{place} has other placeholders than its translation"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="change no file")
    parser.add_argument("--root", type=Path, default=ROOT, help="the source tree")
    options = parser.parse_args()
    root = options.root.resolve()
    texts = Texts(root)
    problems = texts.faults
    with tempfile.TemporaryDirectory() as scratch:
        gathered = Path(scratch) / "gathered.cpp"
        write_for_lupdate(texts, root, gathered)
        for catalogue in sorted((root / "resources/translations").glob("*.ts")):
            updated = Path(shutil.copy(catalogue, scratch)) if options.check else catalogue
            problems += update(updated, root, gathered)
            problems += faults(updated)
    for problem in problems:
        print(problem, file=sys.stderr)
    if problems and options.check:
        print("Run ./run translations, then translate these: see docs/translating.md", file=sys.stderr)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
