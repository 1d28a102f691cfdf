## The list of a game's moves

key-history = 📜 Moves
history = __The game's moves__
history-empty = Nobody has moved yet.
key-earlier-moves = ‹ Earlier
key-later-moves = Later ›
