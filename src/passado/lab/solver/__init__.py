"""Works out the best play of a variant. A game that has a solver has a folder here."""
