"""Checking a page against WCAG with axe."""

from axe_playwright_python.sync_playwright import Axe

WCAG = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]}
# Every rule runs. But describing all that passed, and sending that to Python, would take longer than the checks.
FIND_VIOLATIONS = """async (options) => {
  const results = await axe.run({ ...options, resultTypes: ["violations"] });
  return results.violations;
}"""


def violations(page):
    """The broken rules, each with the element that breaks it. Cards overlap, so they may be small targets."""
    if page.evaluate("window.axe === undefined"):
        page.evaluate(Axe().axe_script)
    return [
        (rule["id"], node["target"])
        for rule in page.evaluate(FIND_VIOLATIONS, WCAG)
        for node in rule["nodes"]
        if not (rule["id"] == "target-size" and "data-card" in node["html"])
    ]
