## The library

## A file

## The coach

key-coach = My biggest leak
coach-title = Points lost in a game
coach-games = { $games } games
coach-kinds = Checkers and cube
coach-themes = Checker play, by theme
coach-phases = By phase
category = { $category ->
   *[checker-play] Checker play
    [missed-double] Missed doubles
    [wrong-double] Wrong doubles
    [wrong-take] Wrong takes
    [wrong-drop] Wrong drops
}
game-phase = { $phase ->
   *[opening] Opening
    [middle-game] Middle game
    [race] Race
    [bear-off] Bear-off
}
topic = { $topic ->
    [hitting] Hitting
    [safety] Safety
    [anchors] Anchors
    [primes] Points and primes
    [race] The race
    [bear-off] The bear-off
    [head] Leaving the head
    [points] Taking points
    [blocks] Blocks
    [playable-dice] Keeping dice playable
    [mars] Saving the mars
    [cube] The cube
    [kept] Kept positions
    [openings] Openings
   *[none] Other plays
}
coach-leak = __Your biggest leak: { $leak }.__
coach-cost = It costs you { $loss } points a game, { $share } of all that your mistakes lose. I count { $mistakes ->
    [0] { $inaccuracies } such inaccuracies
   *[other] { $mistakes } such { $mistakes ->
        [1] mistake
       *[other] mistakes
    }{ $inaccuracies ->
        [0] { "" }
        [1] { " " }and 1 inaccuracy
       *[other] { " " }and { $inaccuracies } inaccuracies
    }
}, and they cost most in the { $phase ->
   *[opening] opening
    [middle-game] middle game
    [race] race
    [bear-off] bear-off
}.
coach-trend = { $trend ->
    [improving] It is improving: { $earlier } a game in the earlier half of these games, { $later } in the later.
    [worsening] It is getting worse: { $earlier } a game in the earlier half of these games, { $later } in the later.
    [steady] It shows no clear change: { $earlier } a game in the earlier half of these games, { $later } in the later.
   *[unknown] From { $least } games on I can tell whether it is improving.
}
coach-drill = { $topic ->
    [cube] The drill mixes all kinds of your cube mistakes, so as not to give the answer away, and has
   *[theme] The drill has
} { $due ->
    [1] 1 position
    [100] 100+ positions
   *[other] { $due } positions
} due.
coach-example = For example, against { $opponent } ({ $what }) you chose { $played }. Best was { $best }, and the difference was { $cost } points.
coach-too-few = __Too few games to tell.__ I need { $least } reviewed games of { $games ->
        [0] yours, and have none yet
       *[other] { $variant ->
           *[short] backgammon
            [long] long nardy
        }, and have { $games }
    }. Play here, or send me your match files and say which player you are.
coach-no-habit = __No leak stands out.__ In your { $games } games of { $variant ->
       *[short] backgammon
        [long] long nardy
    } no kind of mistake comes often enough to call it a habit.
key-drill = 🎯 Drill it
key-example = See the example

## Practice

topics = __What shall we practise?__ The number is how many positions are due.
no-topics = Nothing is due in any theme. /practice says when something is.
nothing-due = Nothing is due here now. The next position returns { $days ->
    [1] within a day
   *[other] in { $days } days
}, and new mistakes come from your reviewed games.
exercise-returns = 🔁 { $days ->
    [0] This one will return shortly.
    [1] This one returns within a day.
   *[other] This one returns in { $days } days.
}
exercise-dropped = That position is out of your practice.
key-by-theme = By theme
key-drop-exercise = Don't repeat
key-keep = ☆ Keep
kept = ☆ Kept. It will come up in your practice%%: /practice%%.
kept-already = That position is in your practice already%%: /practice%%.
nothing-to-keep = There is nothing to decide in that position, so it would make no exercise.
too-many-kept = You keep { $most } positions, which is the limit. “Don't repeat” under an answer in /practice makes room.

## The tutor

tutor-is-looking = The tutor is looking at your move. One moment.
tutor-has-warned = The tutor calls that a blunder. Choose “Think again” or “Play it anyway”.
tutor-stopped = 🎓 The tutor stopped this, and { $then ->
   *[changed] the move really made was { $move }
    [insisted] it was then played anyway
    [ended] the game ended before a move was made
}. The review counts the first choice.
key-think-again = Think again
key-play-anyway = Play it anyway
coach-passed-over = A longer bar in the picture has no one theme, or too few mistakes to call a habit.
coach-sorting = I am still going through your latest games. Please ask again in a moment.

drill-intro = 🎯 __Practice:__ find the best choice here.
drill-right = 🎯 __Right!__
drill-wrong = 🎯 __Not yet.__
key-show-answer = Show the answer
key-practise = Next position ({ $count ->
    [100] 100+
   *[other] { $count }
} due)
nothing-to-practise = You have no blunders or mistakes to practise here. They collect from your reviewed games, and from files in which you have said who you are.
exercise-over = That exercise is over. Its buttons lead on, and /games brings a game's board here.
app-practice = { $count ->
    [0] Practice
    [100] Practice · 100+
   *[other] Practice · { $count }
}
