"""One module per GPS platform, over one request path. With `tracks`, this is the library."""
