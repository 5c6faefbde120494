"""The three games, or any two sets of rules, set against each other."""
