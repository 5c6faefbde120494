"""What axe finds wrong with a page's accessibility."""

from axe_playwright_python.base import AXE_SCRIPT

COLOUR_RULES = ["color-contrast", "link-in-text-block"]

_RUN = """async runOnly => {
    const { violations } = await axe.run({ resultTypes: ["violations"], runOnly: runOnly ?? undefined });
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)}`);
}"""


def violations(page, rules=None):
    """Each broken rule, with the first element that breaks it. By default, all the rules are tried."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    return page.evaluate(_RUN, rules)
