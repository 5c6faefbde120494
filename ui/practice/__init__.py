"""The worksheet: its form on the site, and the file that it makes."""
