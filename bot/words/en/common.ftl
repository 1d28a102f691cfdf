## Words that many screens use

language-name = English
decimal-point = .
heading = __{ $text }__
variant = { $variant ->
   *[short] Backgammon
    [long] Long nardy
}
variant-short = { $variant ->
   *[short] backgammon
    [long] long
}
level = { $level ->
   *[easy] Easy
    [medium] Medium
    [strong] Strong
    [master] Master
}
length = { $length ->
    [0] single game
   *[other] match to { $length }
}
scoring = { $scoring ->
    [simple] simple scoring
   *[mars] { $variant ->
       *[short] gammons count
        [long] mars counts
    }
    [cube] doubling cube
}
crawford = Crawford
with-koks = koks
with-clock = { $clock ->
   *[move] 5-minute clock
    [live] live clock
    [daily] a day a move
}
computer = { $level } bot
colour = { $side ->
    [0] Light
   *[1] Red
}
you = You
opponent = Opponent
forgotten = Former player
bar = bar
off = off
no-move = no move
cube-choice = { $choice ->
   *[none] No double
    [double] Double
    [take] Take
    [drop] Drop
}

key-previous = ‹ Previous
key-next = Next ›
key-accept = Accept
key-decline = Decline
key-cancel = Cancel
key-new-game = New game
key-rules = Rules
key-settings = Settings

## When something is not understood, or goes wrong

button-gone = This button no longer works.%% /games has your games, /play starts one.%%
not-your-table = This button belongs to somebody else's game.
unknown-command = I don't know that command. /help lists the ones I do.
not-understood = I play nardy: /play starts a game, /help shows the rest. I also review match files and XGIDs sent here.
never-mind = All right, nothing has changed.
apology = Sorry, something went wrong on my side. Your games are safe.
cannot-save = I can't save anything right now, so that was not done. Your games are safe. Please try again in a minute.
slow-down = That's too fast for me, so I skipped it. Give me a moment and try again.
hours = { $hours } h
refused = { $reason }
telegram-holds = { $said } ⏳ Telegram is holding my messages for { $seconds } s. Your taps count, and the board follows then.
being-forgotten = I am still erasing your games. I'll say when that is done.
