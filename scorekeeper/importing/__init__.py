"""Bring other people's records in: cells, then roles, then proof.

1. `cells/` turns bytes into a grid of text.
2. `roles/` finds the tables in a grid, proposes a role for each column, and reads rows by those roles.
3. `proof/` lets arithmetic choose among the proposals. What it can't prove becomes a question.

`sheet` and `tables` run those stages, and `reader` is the way in for any file. `matching/` then finds the games that a
group already has, and `preview/` holds what a person is shown and has answered.
"""
