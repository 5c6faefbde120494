import re

import pytest

from ui.bundle import BundleError, bundle


def test_scripts_run_once_each_in_the_order_of_their_imports_and_strays_are_left_out():
    scripts = {
        "site.js": 'import "./z.js";\nimport { b } from "./deep/b.js";',
        "z.js": "export const z = 1;",
        "deep/b.js": 'import {\n  z as last,\n} from "../z.js";\nexport function b() {}',
        "stray.js": "",
    }
    joined = bundle("site.js", scripts)
    assert re.findall(r'^scripts\["(.+)"\] =', joined, re.MULTILINE) == ["z.js", "deep/b.js", "site.js"]
    assert 'const { z: last } = scripts["z.js"];' in joined


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ('import "./gone.js";', "gone.js, which does not exist"),
        ('import { b } from "./a.js";', "b, which a.js does not export"),
        ('import "./loop.js";', "import each other"),
        ('import * as all from "./a.js";', "does not know: import"),
        ("export let changing = 1;", "does not know: export let"),
        ('const later = await import("./a.js");', "does not know: import"),
    ],
)
def test_what_could_not_be_joined_faithfully_is_refused_by_name(script, cause):
    scripts = {"site.js": script, "a.js": "export const a = 1;", "loop.js": 'import "./site.js";'}
    with pytest.raises(BundleError, match=cause):
        bundle("site.js", scripts)
