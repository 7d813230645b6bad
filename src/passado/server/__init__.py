"""The HTTP server: it carries calls to the match layer, and owns the threads, timers and sockets."""
