"""The catalogues' tool: `python -m atout.languages update | check | pseudo FOLDER`. It needs Babel."""

import argparse
import io
import sys
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path

from babel.messages import Catalog
from babel.messages import Message as Entry
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from atout import pseudo
from atout.extraction import every_message
from atout.translation_faults import faults
from words.catalogue import FOLDER, languages
from words.voice import ENGLISH

SOURCE, COMPILED = "messages.po", "messages.mo"


def extracted() -> Catalog:
    """Every message of the site, untranslated."""
    catalogue = Catalog()
    for file, message in every_message():
        key = message.text if message.plural is None else (message.text, message.plural)
        entry = catalogue.add(key, locations=[(file, 0)], context=message.context)
        # Babel takes our placeholders for Python's, whose checks would reject `{card:acc}`.
        entry.flags.clear()
    return catalogue


def translations() -> dict[str, Path]:
    """The folder of each language that is translated from English."""
    return {code: folder for code, folder in languages().items() if code not in (ENGLISH, pseudo.CODE)}


def read_translation(code: str) -> Catalog:
    """For a language that has only its names so far, it is empty, and has that language's rule for plurals."""
    if not (source := languages()[code] / SOURCE).exists():
        return Catalog(locale=code, project="Atout", fuzzy=False, header_comment="")
    with source.open("rb") as file:
        return read_po(file)


def bring_up_to_date(translation: Catalog, template: Catalog) -> None:
    """Give it the template's messages, in their order. One whose English was reworded keeps its words, marked fuzzy."""
    known = {(entry.context, entry.id): entry for entry in translation if entry.id}
    unused = [entry for entry in known.values() if not template.get(entry.id, entry.context)]
    for entry in known.values():
        translation.delete(entry.id, entry.context)
    for english in (entry for entry in template if entry.id):
        same = known.get((english.context, english.id))
        earlier = same or _reworded(english, unused)
        words = earlier.string if earlier else None
        entry = translation.add(english.id, words, english.locations, context=english.context)
        entry.flags = {"fuzzy"} if earlier and (not same or same.fuzzy) else set()


def source_text(translation: Catalog) -> bytes:
    """With no line numbers, so that it changes only when the words do."""
    out = io.BytesIO()
    write_po(out, translation, width=0, include_lineno=False)
    return out.getvalue()


def compiled(translation: Catalog) -> bytes:
    out = io.BytesIO()
    write_mo(out, translation)
    return out.getvalue()


def all_faults() -> Iterator[str]:
    template = extracted()
    for code, folder in translations().items():
        translation = read_translation(code)
        yield from faults(translation, template, code)
        if not (folder / COMPILED).exists() or (folder / COMPILED).read_bytes() != compiled(translation):
            yield f"{code}: {COMPILED} is stale. Run `make messages`."


def update() -> None:
    template = extracted()
    for code, folder in translations().items():
        translation = read_translation(code)
        bring_up_to_date(translation, template)
        (folder / SOURCE).write_bytes(source_text(translation))
        (folder / COMPILED).write_bytes(compiled(read_translation(code)))


def write_pseudo_language(languages_folder: Path) -> None:
    """Translate all that can be extracted. Whatever then still reads as English has gone round the catalogue."""
    folder, catalogue = languages_folder / pseudo.CODE, extracted()
    folder.mkdir(parents=True, exist_ok=True)
    for entry in catalogue:
        if entry.id:
            entry.string = pseudo.text(entry.id) if isinstance(entry.id, str) else tuple(map(pseudo.text, entry.id))
    (folder / COMPILED).write_bytes(compiled(catalogue))
    english_names = (FOLDER / ENGLISH / "names.toml").read_text("utf-8")
    (folder / "names.toml").write_text(pseudo.names(english_names), "utf-8")


def _reworded(english: Entry, unused: list[Entry]) -> Entry | None:
    """The message of the same file that this one most likely replaces."""
    files = {file for file, _ in english.locations}
    alike = (entry for entry in unused if entry.pluralizable == english.pluralizable)
    by_text = {str(entry.id): entry for entry in alike if files & {file for file, _ in entry.locations}}
    return next((by_text[text] for text in get_close_matches(str(english.id), by_text, n=1)), None)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("update", help=f"give each {SOURCE} the source's messages, and compile it")
    commands.add_parser("check", help="list each translation that is missing, stale or malformed")
    commands.add_parser("pseudo", help="write the pseudo-language into a folder").add_argument("folder", type=Path)
    options = parser.parse_args()
    if options.command == "update":
        update()
    elif options.command == "pseudo":
        write_pseudo_language(options.folder)
    elif found := [*all_faults()]:
        print(*found, sep="\n")
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
