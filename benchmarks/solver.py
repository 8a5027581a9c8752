def figures():
    yield from ()


def strategy_figures():
    yield from ()
