"""Whether a position of Klondike can be won, by a player who knows every card.

Read `state.packed` first, for the words. The solver looks for an order in which to release the
cards (`search`), asking only that those released could lie somewhere (`arrangement`). Then it fills
in the moves between.
"""
