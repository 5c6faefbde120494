"""Setting the games, or any sets of rules, against each other."""
