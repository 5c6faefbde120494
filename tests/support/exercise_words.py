"""Everything that an exercise can say."""

from puzzles.exercise import Answer, Choose, Count, Perform, Pick
from puzzles.other_preset import under_other_preset


def tried_answers(exercise):
    """The answer of each misconception, and others of each shape that the exercise can be given."""
    answers = [slip for _, slip in exercise.traps()]
    match exercise.ask:
        case Pick(cards, many, none):
            answers += [Answer((card,)) for card in cards]
            if many:
                answers += [Answer(cards), Answer(cards[:2])]
            if none:
                answers.append(Answer())
        case Count():
            right = exercise.key.numbers
            for numbers in ((right[0] + 1, *right[1:]), (*right[:-1], right[-1] + 1), (1,) * len(right)):
                answers.append(Answer(numbers=numbers))
        case Choose(options):
            answers += [Answer(choice=choice) for choice in options]
        case Perform(moves):
            right = exercise.key.choice.split()
            answers += [Answer(choice=" ".join([*right[:done], move])) for done in range(len(right)) for move in moves]
    return answers


def messages_of(exercise):
    picture, explanation = exercise.picture, exercise.explanation
    found = [exercise.prompt, exercise.printed_prompt, *picture.all_facts, *(row.label for row in picture.rows)]
    if board := picture.scoreboard:
        found += [*board.sides, *(label for label, _ in board.rows)]
    match exercise.ask:
        case Pick(none=none):
            found.append(none)
        case Count(labels):
            found += labels
        case Choose(options):
            found += options.values()
    found += [explanation.text, *explanation.tags.values(), under_other_preset(exercise)]
    found += [exercise.spell(exercise.key), exercise.cite(exercise.key), exercise.printed_answer]
    for answer in tried_answers(exercise):
        if not exercise.accepts(answer):
            found.append(exercise.consequence(answer))
    found += [belief.message for belief, _ in exercise.traps()]
    return {message for message in found if message is not None}
