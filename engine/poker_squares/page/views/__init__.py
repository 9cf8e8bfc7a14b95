"""What is on the screen, as trees of elements.

A view reads the state and the settings. For anything else that is stored, it starts a query.
"""
