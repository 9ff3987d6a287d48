#!/usr/bin/env python3
"""Brings resources/translations/*.ts up to date with the sources, or with --check, finds what they lack.

lupdate finds the window's tr() calls. Core has no Qt, so its texts are gathered here and handed to lupdate.
"""

import argparse
import itertools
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

# The layers that have no tr(). The renderer's literals name shaders and passes, so only its errors count.
PROSE_FOLDERS = ["core", "app/files", "app/masks", "app/net", "app/print"]
ERROR_FOLDERS = ["render"]

# Messages that core glues from pieces, words that look like keys, and what the C library says.
OTHER_TEXTS = [
    "%1: %2", "'%1'", "(%L1, %L2)", "%1 (%L2)", "%1 (%L2), %3", "%L1 x %L2 x %L3 mm", "%L1..%L2",
    "cannot listen on %1: %2", "cannot open a socket: %1",
    "patrolling bumper (%L1)", "patrolling bumper (%L1), %2",
    *"units units/s units/s² s/unit m/unit mass/s degrees dpi".split(),
    *"slide mirror table sea maple walnut marble steel glass".split(),
    *sorted(kind.stem for kind in (ROOT / "core/level/items/kinds").glob("*.cpp")),
    *"algorithm ends field item mark medal paper parameter shape tiling value".split(),
    *"bytes cancelled cells gravity items more open read text write north east south west".split(),
    "Address already in use", "Bad file descriptor", "Disk quota exceeded", "File name too long",
    "File too large", "Input/output error", "Is a directory", "No space left on device",
    "No such file or directory", "Not a directory", "Operation not permitted", "Permission denied",
    "Read-only file system", "Too many levels of symbolic links",
]

TOKEN = re.compile(
    r"""//[^\n]* | R"(?P<fence>\w*)\(.*?\)(?P=fence)" | (?<!\w)'(?:\\.|[^'\\])+'
      | (?P<call>\w+\(\s*)? (?P<strings>(?:"(?:\\.|[^"\\])*"\s*)+)""",
    re.VERBOSE | re.DOTALL,
)
PROSE = re.compile(r"^[A-Z][a-z]+(-[A-Z][a-z]+)?$|[a-z]{2}.* | .*[a-z]{2}")
# Markup, lines of a file, lists of keys, and names that are not the window's to translate.
NOT_PROSE = re.compile(r"[<\\]|time\.pace|^(type|Roulis) $|^(Continuous|Standard|DejaVu Sans)$")
FIELD = re.compile(r"'\{\}'|(\{[^{}]*\})+")


def literals(folder: str) -> Iterator[tuple[str, str]]:
    """Each string literal, after the name of the function whose first argument it is."""
    for path in sorted((ROOT / folder).rglob("*.[ch]*")):
        for token in TOKEN.finditer(path.read_text(encoding="utf-8")):
            if token["strings"]:
                parts = re.findall(r'"((?:\\.|[^"\\])*)"', token["strings"])
                yield (token["call"] or "").partition("(")[0], "".join(parts)


def as_template(text: str) -> str:
    """Turns "{}: {} takes {:.2f} s" into "%1 takes %L2 s", and gives a fragment a hole for the rest."""
    text = re.sub(r"^\{\d?\}: ", "", text)
    text = re.sub(r"^(?=[ ,;])|(?<= )$", "{}", text)
    numbers = itertools.count(1)
    return FIELD.sub(lambda field: f"%{'L' if field[0][-2] in 'fg' else ''}{next(numbers)}", text)


def core_texts() -> list[str]:
    found = [text for folder in PROSE_FOLDERS for call, text in literals(folder) if call != "tr"]
    found += [text for folder in ERROR_FOLDERS for call, text in literals(folder) if call == "fail"]
    templates = [as_template(text) for text in found if not NOT_PROSE.search(text)]
    return [text for text in templates if PROSE.search(text)] + OTHER_TEXTS


def campaign_texts() -> list[str]:
    pack = (ROOT / "resources/levels/campaign.roulispack").read_text(encoding="utf-8")
    return [json.loads(text) for text in re.findall(r'"(?:title|chapter|hint)": (".+")', pack)]


def update(catalogue: Path, scratch: Path) -> list[str]:
    """Returns lupdate's warnings, each of which means a text that is filed where tr() will not look."""
    gathered = scratch / "gathered.cpp"
    with gathered.open("w", encoding="utf-8") as file:
        for context, texts in {"core": core_texts(), "campaign": campaign_texts()}.items():
            for text in texts:
                print(f'QT_TRANSLATE_NOOP("{context}", {json.dumps(text, ensure_ascii=False)});', file=file)
    command = [LUPDATE, "-silent", "-no-obsolete", "-locations", "none", "-I", "."]
    command += ["app", "render/items", str(gathered)]
    done = subprocess.run([*command, "-ts", str(catalogue)], cwd=ROOT, stderr=subprocess.PIPE, text=True)
    return done.stderr.splitlines() or ([f"{LUPDATE} failed"] if done.returncode else [])


def placeholders(text: str) -> set[str]:
    return set(re.findall(r"%L?(?:\d+|n)", text))


def faults(catalogue: Path) -> Iterator[str]:
    for context in ElementTree.parse(catalogue).iter("context"):
        for message in context.iter("message"):
            source = message.findtext("source", "")
            place = f"{catalogue.name}: {context.findtext('name')}: {source!r}"
            elements = message.findall(".//numerusform") or message.findall("translation")
            forms = [element.text or "" for element in elements]
            if message.find("translation[@type]") is not None or not all(forms):
                yield f"{place} is not translated"
            elif any(placeholders(form) != placeholders(source) for form in forms):
                yield f"{place} has other placeholders than its translation"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="change no file")
    checking = parser.parse_args().check
    problems: list[str] = []
    with tempfile.TemporaryDirectory() as scratch:
        for catalogue in sorted((ROOT / "resources/translations").glob("*.ts")):
            updated = Path(shutil.copy(catalogue, scratch)) if checking else catalogue
            problems += update(updated, Path(scratch))
            problems += faults(updated)
    for problem in problems:
        print(problem, file=sys.stderr)
    if problems and checking:
        print("Run ./run translations, then translate these: see docs/translating.md", file=sys.stderr)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
