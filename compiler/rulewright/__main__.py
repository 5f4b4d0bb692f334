"""`python -m rulewright`."""

from rulewright.commands.cli import run

run()
