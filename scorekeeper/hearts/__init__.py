"""The rules core: frozen values and pure functions, on the standard library alone.

`rule_options` declares each house rule, `scoring` scores a hand or a moon, and `sheet` replays a whole game.
"""
