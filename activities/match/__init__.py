"""Playing against bots: a guided match, or a rehearsal of one deal with no help. `opening` builds either."""
