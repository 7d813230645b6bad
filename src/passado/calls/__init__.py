"""Everything that the page can ask, over any transport: JSON goes in, and a typed reply comes out."""
