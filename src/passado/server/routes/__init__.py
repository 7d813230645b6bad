"""The routes under /ui/, which only the page uses. They promise nothing, and may change with it."""
