"""A pupil who works a drill's question out from what is read aloud, with no look inside."""


def right_key(read, drill):
    """`read(zone)` gives the spoken label of a zone's picture."""
    if drill == "how-many":
        return str(len(read("support").split(",")))
    test = read("equation").replace("plus", "+").replace("equals", "==")
    if "blank" not in test:
        return str(eval(test))
    return next(str(number) for number in range(21) if eval(test, {"blank": number}))
