## The board's caption

told-tie = 🎲 Both throw { $die }, so again
told-opening = 🎲 ⚪ { $light }, 🔴 { $red }: { $name } starts, with the higher die
told-play = { $who } { $dice }: { $play }
told-forced = { $who } { $dice }: { $play } ({ $rule ->
    [BOTH_DICE] forced: both dice must be played
    [LARGER_DIE] forced: the larger die must be played
   *[none] forced
})
told-pass = { $who } { $dice }: no move, { $rule ->
    [BAR_FIRST] cannot enter from the bar
    [SIX_POINT_BLOCK] a six-point block is not allowed
   *[POINT_CLOSED] the points are closed
}
told-cube = { $who } { $action ->
   *[double] doubles to { $cube }
    [take] takes
    [drop] drops
}
your-turn = Your turn
their-turn = { $who } to play
prompt-play = __{ $who }: { $dice }__{ $stage ->
   *[fresh] { "" }
    [begun] { " " }· { $play } …
    [whole] { " " }· { $play }. Press Done.
}
prompt-opening = __Press Roll.__ Each side throws one die, and the higher starts.
prompt-roll = __{ $who }.__ Press Roll.
prompt-cube = __{ $who }.__ Roll, or double?
prompt-answer = __{ $who }.__ Take and play for { $cube }, or drop and lose { $points }?
how-to-move = Tap a marked number, then its target, then Done.
waiting-for-play = ⏳ { $who } is playing { $dice }.
waiting-for-roll = ⏳ { $who } is to roll.
waiting-for-answer = ⏳ { $who } is to take or drop.
spectators = 👀 __{ $first }__ against __{ $second }__

## Its keys

key-control = { $control ->
   *[undo] Undo
    [done] Done
    [roll] 🎲 Roll
    [double] Double
    [take] Take
    [drop] Drop
    [hint] 💡 Hint
    [blank] ·
}
key-bar = Bar
key-off = Off
key-menu = Menu
key-back-to-game = ‹ Back to the board
key-resign = Resign…
key-show-board = Show the board
key-claim = Claim the match
key-check-rolls = Check the rolls
key-open-bot = Players: open your board

## Refusals

rule = { $rule ->
   *[NOT_YOUR_CHECKER] That is not your checker: start from a point that you hold.
    [POINT_CLOSED] That point is closed: the opponent holds it.
    [BAR_FIRST] Enter from the bar first: nothing else may move until then.
    [ONE_FROM_HEAD] Only one checker a turn may leave the head.
    [SIX_POINT_BLOCK] That would make a six-point block with no opposing checker past it.
    [NOT_ALL_HOME] Your checkers are not all home yet, so you cannot bear off.
    [HIGHER_CHECKER_FIRST] A higher checker must move first: a larger die bears off only from your rearmost point.
    [NO_SUCH_DIE] No such die: what is left of the roll does not take a checker there.
    [BOTH_DICE] Both dice must be played when they can be (a double, as far as it goes), and this would waste one.
    [LARGER_DIE] Only one die can be played, so the larger die must be.
    [NOT_YOUR_TURN] It is not your turn.
}
earlier-decision = That tap was for an earlier move, so nothing has changed.
game-is-over = That game is over.
no-running-game = You have no game running. /play starts one.
still-to-play = Still to play: { $dice }.
nothing-to-undo = There is nothing to undo in this turn.
choose-checker-first = First tap the checker that you want to bear off.
ways-differ = There are two ways there, and they hit differently. Make the steps one by one.
typed-two-ways = That can be played in two ways. The board shows one: press Done to keep it, or Undo and make the steps one by one.
roll-first = Roll the dice first.
nobody-has-doubled = Nobody has doubled, so there is nothing to take or drop.
already-rolled = The dice are rolled already. Make your play.
answer-first = Answer the double first: take or drop.
no-hints-here = Hints are for games against the computer.
no-chat = I don't pass messages on, so your opponent won't see that. /games brings the board back.
not-a-move = I can't read that as a move. Type it by the numbers on the board, like { $example }, or use the buttons. /games brings the board back.

## Endings

which-table = { $title }, against { $name } · { $tag }
key-offer = Offer { $points } { $points ->
        [one] point
       *[other] points
    }
key-keep-playing = Keep playing
price-changed = The cube has turned since, so the price is new. Please choose again.
offer-made = You have offered to resign for { $points }. Unless that is accepted before the next move, the game goes on.
offer-question = 🏳 __{ $name }__ offers to resign game { $tag } for { $points } { $points ->
        [one] point
       *[other] points
    }. Playing on declines it too.
offer-declined = The resignation is declined: your opponent plays on for more. ({ $table })
offer-lapsed = That offer no longer stands.
key-next-game = ▶ Next game
key-rematch = Rematch
key-review = Review
rematch-question = __{ $name }__ would like a rematch: { $title }.
rematch-asked = Your opponent has been asked. The rematch starts when they agree.
rematch-declined = __{ $name }__ declines the rematch.
you-declined-rematch = You have declined the rematch.
friend-gone = Your opponent is no longer here.

## Waiting for a friend

clock-warning = ⏰ __{ $clock ->
   *[move] One minute
    [live] Half a minute
    [daily] Four hours
} left__ in game { $tag } with { $name }. Finish your move, or you lose on time.
last-call = ⏰ __{ $name }__ has waited six days for your move in game { $tag }, and may claim the match in a day.
may-claim = __{ $name }__ has not moved in game { $tag } for 7 days. You may claim the match, or go on waiting.
too-early-to-claim = A match can be claimed only when the opponent has not moved for 7 days on their turn.
friend-unreachable = I can't reach __{ $name }__, who has blocked me or has not started me yet. { $clock ->
   *[none] Game { $tag } is kept, and goes on when they are back.
    [timed] The clock in game { $tag } does not wait for them, or for you.
}

## Why, and which game
how-to-move-quickly = Tap a marked number. A checker with one way goes at once; otherwise tap its target. Then Done.
crawford-explained = ℹ️ No cube in this game: { $name } needs one point (the Crawford rule).
point-closed = That point is closed: the opponent holds { $points }.
way-closed = The way is closed: the opponent holds { $points }.
which-board = That fits more than one board. Which do you mean?
key-the-exercise = The exercise
key-the-analysis = The analysis
other-roll = The roll is { $roll }, not { $written }.
roll-is-played = The roll is played. Press Done, or Undo to change it.
which-game = I can't tell which game you mean. /games brings its board here.
meant-game-is-over = That game is over, and nothing has changed. /games brings a running one here.
offer-repeated = You have made that offer already. You can make it again after the next move.
key-other-resigns = { $name } resigns instead

## The clock
clock-not-started = ⏱ The clock starts once you have both moved.
clock-mine = ⏱ Your clock is running: { $left } for this move.
clock-theirs = ⏱ Their clock is running: { $left } for this move.
live-mine = ⏱ Your clock is running: { $free ->
    [0] { $bank } left in your bank.
   *[other] { $free } s free, then your bank of { $bank }.
}
live-theirs = ⏱ Their bank: { $theirs }. Yours: { $mine }.
next-game-soon = ⏱ The next game starts by itself in two minutes.
may-call-off = __{ $name }__ has not begun game { $tag } in { $clock ->
   *[move] five minutes
    [daily] a day
}. You may call it off, with no result, or go on waiting.
key-call-off = Call the game off
cannot-call-off = A game can be called off only before both have moved, by the one who has waited five minutes, or a day on the daily clock.
friend-reachable = ✅ __{ $name }__ is here, and game { $tag } goes on.

## Results

resign-title = Resign?
banner = { $name } wins +{ $points }
unfinished = Unfinished game
resign-question = __{ $name }, resign?__ Giving up this game costs { $points } { $points ->
        [one] point
       *[other] points
    }, the most that it could still cost.
resign-by-drop = __{ $name }, a double waits for your answer.__ Dropping it gives up this game for { $points } { $points ->
        [one] point
       *[other] points
    }.
resign-loses-match = That also loses the match.
resign-for-less = You may offer less, which your opponent can decline.
resign-match-question = __{ $name }, resign the match?__ It counts as a loss.
key-resign-game = Resign the game for { $points }
key-resign-match = Resign the whole match
resigned = 🏳 You have resigned.
game-won = __{ $name } wins { $points } { $points ->
        [one] point
       *[other] points
    }.__
game-margin = { $margin ->
   *[1] { $variant ->
       *[short] A single win.
        [long] Oin.
    }
    [2] { $variant ->
       *[short] A gammon!
        [long] Mars!
    }
    [3] { $variant ->
       *[short] A backgammon!
        [long] Koks!
    }
}
game-ending = { $ending ->
    [dropped] { $name } dropped the double.
   *[resigned] { $name } resigned.
    [left] { $name } resigned the match.
    [timed-out] { $name } ran out of time.
    [claimed] { $name } did not move for 7 days.
    [overdue] The round's deadline has passed, and { $name } had used more of the time.
}
match-won = 🏆 __{ $name } wins the match!__
match-score = { $first } __{ $score }__ { $second }, to { $length }
running-score = You and { $name } so far: __{ $mine } : { $theirs }__ in { $kind ->
   *[games] single games
    [matches] matches
}
cheer = Victory!
cheer-match = Match won!
won-how = { $ending ->
    [dropped] double dropped
    [resigned] by resignation
    [left] by resignation
   *[other] on time
}
best-move = Best move
worst-move = Costliest move
key-share-result = Share
forward-card = Forward this card to any chat.
key-play-too = Play nardy
called-off = __The game is called off.__ Nobody wins or loses.
pairing-called-off = __The match is called off.__ Ratings and the season stay as they are.
listed-won = Won { $score }
listed-lost = Lost { $score }
forfeit-won = { $ending ->
    [left] Won by resignation
   *[other] Won on time
}
forfeit-lost = { $ending ->
    [left] Resigned
   *[other] Lost on time
}

## The dice

table-set =
    🎲 __{ $first }__ against __{ $second }__
    { $terms }
chain-ran-out = In game { $tag } the secrets of the last fingerprint are used up. This one seals the next.
chain-restarted = The server was restored from a backup, so the last moves of game { $tag } may be gone. The dice's old secrets may have become known, so new ones are sealed by a new fingerprint.
fair-dice = 🔒 Nobody can choose a roll to suit the board: the dice come from a random secret, which is sealed before the game and opened after it for you to check.
fingerprint =
    __How to check__
    /dice recomputes the rolls so far.
    Mix in a number of your own, as with `/dice 1987`, and even I cannot have picked a secret that suits me.
    The seal is this fingerprint, which only that secret fits:
    `{ $fingerprint }`
    The numbers to start with: A ({ $first }) = `{ $a }`, B ({ $second }) = `{ $b }`
secret = 🔓 Game { $tag }, the dice's secret: { $secret }
dice-tally = { $who } Doubles { $doubles } (usually { $usual_doubles }), pips { $pips } (usually { $usual_pips })
secret-hashed = Hashed with SHA-256 { $times ->
        [1] once
       *[other] { $times } times in a row
    }, the secret gives the fingerprint:
rolls-audited = { $finding ->
   *[witnessed] { $count ->
        [one] The one roll
       *[other] All { $count } rolls
    } checked on this device
    [consistent] { $count ->
        [one] The one roll fits
       *[other] All { $count } rolls fit
    } the secret. Its fingerprint is in your chat
    [wrong] The rolls failed this device's check
}
rolls-checked = { $wrong ->
        [0] ✅ __Rolls { $first }–{ $last } all agree with the secret.__
       *[other] ❌ __Of rolls { $first }–{ $last }, { $wrong } do not agree with the secret.__
    } Game { $tag }.

    The secret, which is never used again:
    `{ $secret }`
    { $link }
    `{ $fingerprint }`

    Roll n is the first two digits from 1 to 6 in the SHA-256 of `secret:A:B:n`. For roll { $first }, paste this into any SHA-256 calculator:
    `{ $line }`
    You get `{ $digest }`, so the dice are __{ $dice }__.

    Recomputed · played:
    { $rows }
key-copy-line = Copy the line to hash
key-earlier = ‹ Earlier rolls
key-later = Later rolls ›
friend-revealed = 🔓 __{ $name }__ has checked the rolls so far in game { $tag }, and so can you. The next ones use a new secret.
number-chosen = 🎲 From roll { $roll } of game { $tag } on, number { $letter } ({ $name }) is `{ $number }`.
bad-number = Your number may have up to { $digits } digits and nothing else%%, like /dice 1987%%.
no-dice-yet = There are no rolls to check yet. /play starts a game, and /rules explains how the dice can be checked.
no-rolls-yet = No die has been thrown in this game yet, so there is nothing to check.

restored-title = Restored from a backup
offer-title = An offer to resign
tutor-title = The tutor
