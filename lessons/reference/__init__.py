"""The rules reference, the glossary and the wording of the house rules, as data."""
