"""The public API under /api/, and the page's private transport under /ui/."""
