## Starting

key-record = Record a game
recordings = 📝 __Playing at a real board?__ Enter the rolls and the plays, and I'll review the match and give you its file. Or play me with your own dice.
key-new-recording = New recording
new-recording =
    📝 __New recording__
    { $terms }
key-start-recording = Start recording
key-own-dice = Play with my own dice
new-own-dice =
    🎲 __You roll for both of us__ and tell me the dice. The game is unrated.
    { $terms }
own-dice-set = 🎲 You roll for both sides, with your own dice. I can't check those rolls, so this game is unrated and stays out of the dice's statistics.
word-not-for-recording = “{ $word }” does not apply to a recording. Name the game, the scoring and the length, as in `/record long cube 5`.
recording-title = Recording
own-dice-title = Own dice

## The players

who-plays = __Who is playing?__
name-players = Write both names, as in `Anna, Boris`. The first has the light checkers.
two-names = I need two names with a comma between them, as in `Anna, Boris`.
key-name-players = Name the players
key-no-names = Me and an opponent
key-players = Players
which-recorded-player =
    __Which player are you?__
    That player's moves count towards your PR and your coach.

## Rolls and plays

enter-opening = __The opening roll:__ first the die of { $first }, then that of { $second }.
enter-roll = __{ $who }__ rolled…
enter-answer = __{ $who }__ is doubled to { $cube }. Take or drop?
how-to-record = Tap the roll, or type moves such as `6-5 { $play }`, one to a line. Each player's points are numbered from their own side.
key-not-thrown = Did not roll
told-closed-out = { $who }: closed out, no move
told-illegal = { $who } { $dice }: an illegal play that stood
no-likely-plays = No plays are suggested: you have this position in a running game.
dice-are-yours = At this table you roll real dice, and enter what they show.
dice-not-mine = These rolls come from your own dice, so there is nothing that I could check.
opening-tie = On a tie both throw again. Enter the throw that decided who starts.
no-cube = This player cannot double now: the cube is the opponent's, or this game has none.
recording-full = A recording holds at most { $game } turns in a game, and { $match } in all.
key-gave-up-ask = Resignation…
who-gave-up = __Who resigned, and for how much?__
key-gave-up = { $name }: { $points } { $points ->
        [one] point
       *[other] points
    }
key-gave-up-match = { $name }: the whole match
key-illegal = Illegal play
key-enter-illegal = Enter it as it stood
illegal-word = illegal
illegal-prompt = If a play against the rules stood, write its roll and where the checkers really went, as in `6-5 { $play }`. The game goes on from there, and that play is not judged.

## Typed lines

bad-line = __Line { $number } is not entered:__ { $line }
lines-kept = The lines before it are entered.
lines-not-entered = { $count ->
        [one] The line after it is not: send it again.
       *[other] The { $count } lines after it are not: send them again.
    }
if-it-stood = If it was really played so, send { $line }
unreadable-line = I can't read that. A line is a roll with its play, as in `6-5 24/13`, or `double`, `take`, `drop` or `resigns 1`.
others-turn = It is { $name }'s turn here.
game-goes-on = Game { $game } is not over yet. Enter its last moves, or who resigned, as in `resigns 1`.
own-numbers = The points are numbered for the player who moves, as on the board below.
play-first = Another roll is on the board. Enter its play first, or press Undo.
name-the-points = Say for how many points, as in `resigns 1`. Possible here: { $points }.
cannot-have-stood = That cannot be played even against the rules: a checker is not there, or it ends on a closed point.

## Corrections

key-correct = Correct a move
which-to-correct = __Which move was different?__
recorded-move = { $kind ->
   *[double] double
    [take] take
    [drop] drop
    [resign] resigns the game
    [forfeit] resigns the match
    [illegal] illegal play
}
what-was-wrong = { $number ->
    [0] __What was wrong?__
   *[other] __What was wrong with move { $number }?__
}
what-follows-stays = The moves after it stay wherever they still fit.
key-wrong-roll = The roll
key-wrong-play = The play
key-wrong-move = Enter it again
key-turns-missing = Two turns are missing before it
key-turns-extra = It and the reply never happened
key-remove-move = It never happened
correcting = { $state ->
   *[chosen] Correcting { $move }.
    [misfit] { $move } no longer fits.
} { $count ->
    [0] { "" }
    [one] One more move waits.
   *[other] { $count } more moves wait.
}
turn-missing = Enter the missing turn.
games-wait = { $count ->
    [one] The next game waits
   *[other] { $count } more games wait
} for this one to end.
moves-left-over = After the correction it ends here, and { $count ->
    [one] one recorded move is
   *[other] { $count } recorded moves are
} left over.
key-leave-as-it-was = Leave it as it was
key-discard = Discard the rest…
key-discard-yes = Discard
discard-question = __Discard { $count ->
    [one] the recorded move that waits
   *[other] the { $count } recorded moves that wait
}?__ That cannot be undone.
still-correcting = Finish the correction first. Until then the recording stays as it is, and you can come back to it.
nothing-recorded = Nothing is entered yet.

## The whole recording

recording-review-coming = The review is on its way.
recording-file-coming = The file is on its way to the chat.
key-put-away = Stop here
recording-put-away =
    __The recording stops here.__
    It is reviewed as far as it goes, and you can go on with it at any time.
key-go-on-recording = Go on recording
delete-recording-question = __Delete this recording?__ Its review goes too, with its positions in your practice. ({ $table })
key-delete-recording = Delete the recording
recording-deleted = The recording is deleted.
