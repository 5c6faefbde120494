"""How often the search of the rules puts a right answer first, and among its first three.

Each line of the file is a question, with the game in view, its language, and the ids of the entries that answer it.
The page is in English throughout, so the search must tell the question's language by itself.
"""

import argparse
import json
from collections import defaultdict
from pathlib import Path

from benchmarks.intervals import share_of
from engine.rules import Game, rules_for
from lessons.reference.search import search

FRESH_QUESTIONS = Path(__file__).with_name("search_questions.jsonl")


def answers(game: str, query: str) -> list[str]:
    tables = [rules_for(one) for one in dict.fromkeys([Game(game), *Game])]
    return [hit.entry.id for hit in search(query, tables)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("questions", type=Path, nargs="?", default=FRESH_QUESTIONS)
    parser.add_argument("--misses", action="store_true", help="print each question whose first answer is wrong")
    options = parser.parse_args()
    rights: dict[str, list[list[bool]]] = defaultdict(list)
    for question in map(json.loads, options.questions.read_text("utf-8").splitlines()):
        found = answers(question["game"], question["query"])
        rights[question["lang"]].append(right := [entry in question["rules"] for entry in found])
        if options.misses and not any(right[:1]):
            print(f"{question['game']}: {question['query']}: found {found}, and not {question['rules']}")
    for language, asked in rights.items():
        first, top_three = (share_of(sum(any(right[:most]) for right in asked), len(asked)) for most in (1, 3))
        print(f"{language}: first {first}; in the first three {top_three}")


if __name__ == "__main__":
    main()
