"""Editing in the page, for `rulewright serve --edit`. Nothing else imports it."""
