"""What DevTools has panels for: the console, sources, the debugger, CSS and the profilers."""
