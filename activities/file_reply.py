"""What a visitor is told after a download, an import or a deletion."""

from dataclasses import dataclass

from activities.scene import Tone
from progress.transfer import Merged
from words.message import Message, counted, sentences


@dataclass(frozen=True)
class FileReply:
    text: Message
    tone: Tone = "plain"
    listed: tuple[Message, ...] = ()
    remarks: tuple[Message, ...] = ()


def deletion_reply(is_deleted: bool) -> FileReply:
    if is_deleted:
        return FileReply(Message("Your data has been deleted."), "good")
    return FileReply(
        Message("The site's storage is not working, so your data may still be there. Try again later."), "bad"
    )


def import_refusal(cause: Message) -> FileReply:
    return FileReply(sentences(Message("**Nothing was imported.**"), cause), "bad")


def oversized_file(megabytes: int) -> FileReply:
    return import_refusal(Message("That file is too large: the limit is {limit} MB.", limit=megabytes))


def import_summary(merged: Merged, is_saved: bool) -> FileReply:
    sorts = [
        (merged.attempts, counted("{count:grouped} puzzle answer", "{count:grouped} puzzle answers")),
        (merged.steps, counted("{count:grouped} lesson step", "{count:grouped} lesson steps")),
        (merged.games, counted("{count:grouped} finished game", "{count:grouped} finished games")),
        (
            merged.slots,
            counted(
                "{count:grouped} unfinished game, round or score pad",
                "{count:grouped} unfinished games, rounds or score pads",
            ),
        ),
        (merged.settings, counted("{count:grouped} setting", "{count:grouped} settings")),
    ]
    added = tuple(words.filled(count=count) for count, words in sorts if count)
    remarks = []
    if merged.kept_slots:
        remarks.append(
            Message("Where a game, round or score pad was under way here, it was kept instead of the file's.")
        )
    if merged.kept_settings:
        remarks.append(Message("Where a setting here differed from the file's, it was left as it is."))
    if merged.was_partial:
        remarks.append(
            Message("The file was exported while storage was not working, so it holds only part of your progress.")
        )
    if not is_saved:
        remarks.append(Message("Progress is not being saved, so keep the file: this lasts only until you reload."))
    heading = Message("**Added to your progress:**") if added else Message("That file had nothing new to add.")
    return FileReply(heading, "good", added, tuple(remarks))
