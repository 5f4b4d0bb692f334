"""What changed between two versions of the rules, in the rules' own terms."""
