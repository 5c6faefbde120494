"""The rules of Bezique, Belote and bela. No other package knows one."""
