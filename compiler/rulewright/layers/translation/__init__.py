"""A project in further languages. Texts are translated by their source text, and rules are not."""
