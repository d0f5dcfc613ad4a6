"""Internal. Score sheets as people keep them.

`score_sheet` runs these steps:

1. `delimited`, `workbook`: a file becomes grids of text. `package` and `worksheets` serve `workbook`.
2. `blocks`, `turned`: a grid becomes blocks of rows under headers.
3. `columns`, `lines`: a block becomes lines of scores.
4. `grouping`: lines are sorted into games.
5. `numbers`, `seating`: a game's numbers become hands.

The scorekeeper's own CSV needs no inference, and goes from its grid to `exported`.
"""
