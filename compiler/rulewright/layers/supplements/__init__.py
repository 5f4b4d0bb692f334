"""Games that extend others. Only `combine` is imported for a project that has none."""
