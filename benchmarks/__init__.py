"""Measures Rulewright beside the usual tools. Run it with `python3 noxfile.py -s benchmarks`."""
