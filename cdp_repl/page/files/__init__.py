"""Files that pass between a page and the disk: downloads, viewers and pickers."""
