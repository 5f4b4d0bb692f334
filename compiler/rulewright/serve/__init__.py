"""The live site of `rulewright serve`."""
