"""Internal. Score sheets as people keep them.

`score_sheet` runs these steps:

1. `delimited`, `workbook`: a file becomes grids of text. `package` and `worksheets` serve `workbook`.
2. `blocks`, `turned`: a grid becomes blocks of rows under headers, and `titles` dates them.
3. `columns`, `lines`, `long`: a block becomes lines of scores. `fitting` lets the rules choose the columns.
4. `finals`, `totals`, `grouping`: lines are told apart, and sorted into games.
5. `numbers`, `seating`, `games`: a game's numbers become hands.
6. `unused`: whatever no game took is listed.

The scorekeeper's own CSV needs no inference, and goes from its grid to `exported`.
"""
