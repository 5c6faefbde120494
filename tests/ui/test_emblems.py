from PIL import Image

from ui.art.emblems import FOLDER, emblems

FELT = (0x17, 0x49, 0x3A, 255)


def test_each_emblem_is_printed_at_its_size():
    printed = {path.name: Image.open(path).size for path in FOLDER.iterdir()}
    assert printed == {name: (one.width, one.height) for name, one in emblems().items()}


def test_the_preview_is_small_enough_for_chat_apps():
    assert (FOLDER / "preview-1200x630.png").stat().st_size < 300_000


def test_a_round_mask_cuts_only_felt():
    icon = Image.open(FOLDER / "icon-maskable-512.png").convert("RGBA")
    outside = [(x, y) for x in range(512) for y in range(512) if (x - 256) ** 2 + (y - 256) ** 2 > (0.4 * 512) ** 2]
    assert {icon.getpixel(point) for point in outside} == {FELT}
