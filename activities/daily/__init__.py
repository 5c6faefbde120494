"""The deal of the day: the same cards and bots for everyone, the expert's result, and a challenge to a friend."""
