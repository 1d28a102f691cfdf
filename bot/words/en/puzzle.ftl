## The day's puzzle

puzzle-title = puzzle of { $day } { $month ->
   *[1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
    [12] December
}
puzzle-intro = 🧩 __The day's puzzle:__ find the best play, in one try.
puzzle-standing = { $tried ->
    [0] Nobody has answered yet.
   *[other] Solved by { $solved } of { $tried } so far.
} Your streak: { $streak ->
    [one] 1 day
   *[other] { $streak } days
}.
puzzle-solved = 🧩 __Solved!__
puzzle-missed = 🧩 __Not this time.__
puzzle-next = A new puzzle comes at midnight UTC.
key-other-puzzle = { $variant ->
   *[short] Today's backgammon puzzle
    [long] Today's long nardy puzzle
}

puzzle-coming = Opening today's puzzle…
