"""A layer that is hidden in the drawing program, such as the game master's, is not published."""

from rulewright.build.media.svg import clean_svg


def layer(content, display="none"):
    return f'<g inkscape:groupmode="layer" style="opacity:1;display:{display}">{content}</g>'


def cleaned(*parts):
    return clean_svg(f"<svg>{''.join(parts)}</svg>".encode()).decode()


def test_a_hidden_layer_is_left_out_at_any_depth():
    secret = layer('<text id="a">Trap</text><use href="#a"></use>' + layer("Pit"))
    assert cleaned(secret, layer("Road" + secret, "inline"), secret) == cleaned(
        layer("Road", "inline")
    )


def test_a_hidden_layer_stays_where_the_picture_shows_a_clone_from_it():
    trees = layer('<path id="tree"></path>') + layer('<use id="wood" href="#tree"></use>')
    clone = '<use href="#wood"></use>'
    assert cleaned(trees, layer('<text id="b">Trap</text>'), clone) == f"<svg>{trees}{clone}</svg>"
