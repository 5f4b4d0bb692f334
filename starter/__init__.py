"""The project that `rulewright init` copies. A name that starts with `dot.` loses the `dot`."""
