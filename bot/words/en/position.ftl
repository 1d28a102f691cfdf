## Any position

position-help =
    __Ask about any position.__ Paste its ID, or type the checkers as point:count, yours first:

    `/position backgammon 24:2 13:5 8:3 6:5 vs 24:2 13:4 8:3 7 6:5 roll 6-1`

    `/position long { $counting ->
       *[up] head:12 7 12 16 vs head:12 6 9 17
        [down] head:12 18 13 9 vs head:12 19 16 8
    } roll 5-3`

    Each side's points are counted along its own way. You may add `bar:1`, `score 2-4 to 7` or `cube 2 mine`. Under the answer, type a play to learn what it costs, or which rule forbids it.
key-from-start = { $variant ->
   *[short] Backgammon's starting position
    [long] Long nardy's starting position
}
position-refused = I can't use that position: { $cause ->
   *[unreadable] “{ $detail }” is not understood, or is said twice.
    [clash] these contradict each other: “{ $detail }”. Which do you mean?
    [roll-or-score] is “{ $detail }” the roll or the score? Write “roll { $detail }” or “score { $detail }”.
    [checkers-or-score] is “{ $detail }” checkers or the score? Name the score, as in “score 0-0 to 7”.
    [point-or-count] in “{ $detail }”, is a number a point or a count of checkers? Write point:count, as in “6:3” or “bar:2”.
    [two-sides] it needs both sides' checkers, with “vs” between them.
    [no-such-point] there is no point { $detail }.
    [too-many-checkers] a side has { $detail } checkers, more than 15.
    [missing-checkers] a side has only { $detail } checkers of 15. If the rest are borne off, say so, as in “off:3”.
    [shared-point] both sides stand on your point { $detail }. Count each side's points along its own way, and name the game: “long” or “backgammon”.
    [no-bar] long nardy has no bar. For the other game, add “backgammon”.
    [off-too-soon] in long nardy no checker is borne off until all are home.
    [game-over] a side has no checker left on the board.
    [bad-dice] a die shows 1 to 6.
    [no-length] a score needs the match's length, as in “score 2-4 to 7”.
    [bad-score] at that score the match is over, or it is not to 1 to 25 points.
    [bad-crawford] in the Crawford game just one side needs one point, and the cube is not turned.
    [bad-cube] a turned cube shows 2, 4, 8 and so on, and has an owner, as in “cube 2 mine” or “cube 4 theirs”.
    [bad-jacoby] the Jacoby rule holds only in a single game, not in a match.
} /position shows how to type one.
impossible-position = No game can reach that position: { $flaw ->
   *[both-closed-out] both sides are on the bar against a closed home, so nobody could ever move.
    [forbidden-block] a side holds six points in a row with no opposing checker past them, which the rules forbid.
    [off-too-soon] in long nardy no checker is borne off until all are home.
}

## The answer

on-roll = __⚪ On roll__
with-jacoby = Jacoby rule
analysis-coming = The analysis is on its way.
analysis-cube =
    Equity for ⚪:
    No double { $no_double }
    Double, take { $take }
    Double, drop { $drop }
analysis-answer = { $answer ->
   *[take] Take.
    [drop] Drop.
    [forced] Take: a drop would lose the match.
}
analysis-take =
    Equity for ⚪:
    Take { $take }
    Drop { $drop }
analysis-extra = { $played } is not among the plays below, so it was judged at depth { $depth } only. There it is { $gap } { $stands ->
   *[behind] behind
    [ahead] ahead of
} { $best }.
analysis-no-cube = ⚪ has no double to make. Equity: { $equity }.
analysis-legend = ~{ $about ->
   *[plays] Equity (or its loss); each
    [cube] Each
} side's wins · { $variant ->
   *[short] gammons · backgammons
    [long] mars · koks
}, in %. { $method }~
analysis-method = { $work ->
   *[search] Depth { $depth }.
    [look] Longer look: { $trials } of { $turns } turns, ± standard error.
    [rollout] Rollout of { $trials }, ± standard error.
}
analysis-trials = { $count ->
   *[all] { $trials } trials
    [most] up to { $trials } trials
}
analysis-clear = More such trials would hardly change the choice.
analysis-working = ⏳ { $work ->
   *[search] Thinking…
    [deeper] Looking deeper: { $bar }
    [look] Taking a longer look: { $bar }
    [rollout] Rolling out: { $bar } { $done } of { $trials }
}
judged-title = { $play }: { $mark ->
    [best] the best play
   *[0] almost as good, { $cost }
    [1] an inaccuracy, { $cost }
    [2] a mistake, { $cost }
    [3] a blunder, { $cost }
}
forbidden-play = ⛔ __With { $roll }, the rules forbid__ { $play }
forbidden-title = With { $roll }, the rules forbid { $play }
forbidden-banner = { $rule ->
   *[NOT_YOUR_CHECKER] No checker there to move
    [POINT_CLOSED] The point is closed
    [BAR_FIRST] Enter from the bar first
    [ONE_FROM_HEAD] Only one from the head
    [SIX_POINT_BLOCK] No block of six ahead of all
    [NOT_ALL_HOME] Not all checkers are home
    [HIGHER_CHECKER_FIRST] The higher checker first
    [NO_SUCH_DIE] The dice do not go there
    [BOTH_DICE] The whole roll must be played
    [LARGER_DIE] The larger die must be played
}

## Asking on

key-analyse = Analyse
key-name-roll = 🎲 Roll
key-conditions = Score, cube
key-my-play = My play
key-work = { $work ->
   *[search] Analyse
    [deeper] Deeper
    [look] Longer look
    [rollout] Roll out
}
key-stop = Stop
key-play-on = Play on from here
key-copy-id = { $variant ->
   *[short] Copy XGID
    [long] Copy ID
}
key-no-roll = Before the roll
key-other-side = Other side's turn
key-cube-centred = ×1
which-roll = { $phase ->
   *[ROLL] Which roll? Before the roll, the question is whether to double.
    [ANSWER] Which roll does the doubler get after a take? Before the roll, the question is whether to double.
}
which-conditions = Choose the scoring, the match's length, the score and who owns the cube. Or type them, as in `score 8-11 to 13` or `cube 8 theirs`.
which-level = You play ⚪. Against which level? The game stays out of your statistics.
or-type-the-play = The keys allow only legal plays. Type any other to see the rule that forbids it.
name-a-roll = Name the roll first: type it, as in 6-3, or press Roll under the position.
analysis-busy = I am still working on this position. Wait, or press Stop.
analysis-done = That would tell nothing new about this position.
other-analysis-busy = I am still working on another position of yours, and take one at a time. Wait, or stop that one.
analysis-gone = I no longer keep that analysis.%% Send me its ID, or use /position.%%

app-editor = Set up a position
app-editor-explained = Tap a point to add a checker, or drag one.
app-editor-side = { $side ->
   *[0] Light, to decide
    [1] Red
}
side-is-empty = Each side needs a checker on the board.
app-question = The roll, score and cube
app-no-roll = Before the roll: the question is about the cube.
app-doubled = { $by ->
   *[nobody] Double or not?
    [red] Take or drop?
}
app-no-jacoby = Off
app-jacoby = On
app-jacoby-explained = Until the cube is turned, every win counts as a single one.
score-too-high = At that score a match to { $length } is over. Choose the score again.
not-crawford = In the Crawford game one side needs one point, and the other needs more. Change the score or the cube.
app-edit = Change
app-try-a-play = Make a play on the board to see what it costs.
app-play-on = Play on against { $level }
position = __⚪ To decide: { $what }__
beside-id = I can read the ID, but not “{ $words }” beside it. Send the ID alone, and then type a roll, a score or a play under the answer.
id-refused = I can't use that ID: { $cause ->
   *[malformed] it is cut short or mistyped.
    [bad-position] the checkers cannot stand like that.
    [game-over] the game is already over.
    [bad-score] the match is over, or is to more than 25 points.
    [bad-cube] the cube is offered by a player who may not double, or is beavered.
}
