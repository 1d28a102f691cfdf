season-which = Send /top, <code>/top long</code>, <code>/top short</code> or <code>/top csv</code>. An admin starts a new season with <code>/top new</code>.
quiz-which = Send /puzzle for the switches, or <code>/puzzle on long</code>, <code>/puzzle on short</code> or <code>/puzzle off</code>.
tournament-unknown-word = I don't know “{ $word }”. Try <code>/tournament knockout long 5 2d</code> or <code>/tournament round robin short cube 3 1h</code>, or just /tournament for the menu.
round-time-refused = A round can last from { $minutes } minutes to { $days } days.
play-unknown-word = I don't know “{ $word }”. Try /play long strong, /play short cube 7, /play online or /play friend, or just /play for the menu. Matches are to 3, 5, 7 or 11.
top-which-game = There is a list for each game: <code>/top short</code> and <code>/top long</code>.
puzzle-which = Send /puzzle, <code>/puzzle long</code> or <code>/puzzle short</code>.
