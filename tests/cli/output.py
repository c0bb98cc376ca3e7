def lines(text):
    """The lines of a command's output, without their padding."""
    return [" ".join(line.split()) for line in text.splitlines()]
