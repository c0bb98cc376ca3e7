"""The legal moves again, in a form that is quick to search: for a dead end here, or for a win.

A card is *released* once it has left the place where it was dealt. That can never be taken back
(`position`), while every other move can (`tableau`): a run goes over to a card's twin, or a
released card goes home or comes back. The *talon* is the waste and the stock together.
"""
