"""The catalogues' tool: `python -m atout.languages extract | compile | pseudo FOLDER`. It needs Babel."""

import argparse
import io
from pathlib import Path

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from atout import pseudo
from atout.extraction import every_message
from words.catalogue import FOLDER, languages
from words.voice import ENGLISH

TEMPLATE = FOLDER / "messages.pot"
_HEADER = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\n'


def extracted() -> Catalog:
    catalogue = Catalog()
    for file, message in every_message():
        key = message.text if message.plural is None else (message.text, message.plural)
        entry = catalogue.add(key, locations=[(file, 0)], context=message.context)
        # Babel takes our placeholders for Python's, whose checks would reject `{card:acc}`.
        entry.flags.clear()
    return catalogue


def template_text() -> str:
    """With no date and no line numbers, so that it changes only when the words do."""
    out = io.BytesIO()
    write_po(out, extracted(), width=0, omit_header=True, include_lineno=False)
    return _HEADER + out.getvalue().decode()


def compile_catalogue(catalogue: Catalog, folder: Path) -> None:
    with (folder / "messages.mo").open("wb") as out:
        write_mo(out, catalogue)


def write_pseudo_language(languages_folder: Path) -> None:
    """Translate all that can be extracted. Whatever then still reads as English has gone round the catalogue."""
    folder, catalogue = languages_folder / pseudo.CODE, extracted()
    folder.mkdir(parents=True, exist_ok=True)
    for entry in catalogue:
        if entry.id:
            entry.string = pseudo.text(entry.id) if isinstance(entry.id, str) else tuple(map(pseudo.text, entry.id))
    compile_catalogue(catalogue, folder)
    english_names = (FOLDER / ENGLISH / "names.toml").read_text("utf-8")
    (folder / "names.toml").write_text(pseudo.names(english_names), "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("extract", help=f"rewrite {TEMPLATE.name} from the source")
    commands.add_parser("compile", help="compile each language's messages.po")
    commands.add_parser("pseudo", help="write the pseudo-language into a folder").add_argument("folder", type=Path)
    options = parser.parse_args()
    if options.command == "extract":
        TEMPLATE.write_text(template_text(), "utf-8")
    elif options.command == "pseudo":
        write_pseudo_language(options.folder)
    else:
        for folder in languages().values():
            if (source := folder / "messages.po").exists():
                with source.open("rb") as file:
                    compile_catalogue(read_po(file), folder)


if __name__ == "__main__":
    main()
