"""A page's documents and elements: worlds, refs, handles, locating and geometry."""
