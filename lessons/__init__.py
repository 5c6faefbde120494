"""The course, the reference and the glossary as data, and their loaders."""
