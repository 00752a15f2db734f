"""Screenshots: scrolling through a page or an element, and stitching what shows."""
