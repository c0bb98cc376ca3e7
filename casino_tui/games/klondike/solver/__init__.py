"""Whether a position of Klondike can be won, by a player who knows every card.

A card is *released* once it has left the place where it was dealt. That can never be taken back,
while every other move can: a run goes over to a card's twin, or a released card goes home or comes
back. So the solver first looks for an order in which to release the cards (`search`), asking only
that those released could lie somewhere (`arrangement`). Then it fills in the moves (`tableau`).
"""
