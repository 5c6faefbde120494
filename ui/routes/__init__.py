"""Plain HTTP routes for the files that come and go. They need no session, and `ui/static/files.js` calls them."""
