// An empty document. Compiling it ages Typst's cache, so that other documents are evicted.
