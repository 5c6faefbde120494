"""The ways to fill the bank. The site imports none of this."""
