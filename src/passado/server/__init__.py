"""The table in the browser: its server, its storage and its page."""
