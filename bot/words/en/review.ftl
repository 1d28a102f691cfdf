## The picture and the summary

chart-match = Match: { $score }
chart-chances = Winning chances
chart-luck = Luck
chart-accuracy = Accuracy
marks = { $mark ->
   *[1] Inaccuracies
    [2] Mistakes
    [3] Blunders
}
band = { $band ->
    [world-champion] World champion
    [world-class] World class
    [expert] Expert
    [advanced] Advanced
    [intermediate] Intermediate
    [casual] Casual
    [beginner] Beginner
    [novice] First steps
   *[unrated] Too few moves
}
decided-by = <b>{ $decider ->
   *[play] Play decided this { $what }: { $loser } lost more by mistakes.
    [dice] { $luck ->
       *[good] The dice decided this { $what }: { $name } had the better rolls.
        [bad] Nobody was lucky in this { $what }, but { $loser } had the worse rolls.
    }
    [both] { $luck ->
       *[good] Play and dice both decided this { $what } for { $name }.
        [bad] Nobody was lucky in this { $what }, but { $loser } had the worse rolls, and lost more by mistakes.
    }
    [neither] Neither play nor dice had decided this { $what } when it ended.
    [unclear] The figures show no clear cause of this { $what }'s result.
}</b>
decided-nothing = <b>This { $what } was not played to the end.</b>
figures = { $who }: PR { $pr }, { $band }.
figures-unrated = { $who }: { $decisions ->
    [0] nothing to decide that counts
   *[other] too few moves to rate
}.
costliest = Costliest decisions:
key-all-mistakes = Errors: { $count }
key-all-moves = All moves
key-whole-match = Whole match
key-game = Game { $game }
key-export = Export
key-summary = ‹ Summary
mistake-list = <b>{ $whose ->
   *[mine] Your mistakes
    [both] Both sides' mistakes
}</b>, worst first. Page { $page } of { $pages }.
move-list = <b>All moves.</b> Page { $page } of { $pages }.
    ?! is an inaccuracy, ? a mistake, ?? a blunder.
hint-legend = 💡 marks a move that followed a hint, and does not count.
tutor-legend = 🎓 marks a move that the tutor stopped. If another was made instead, it follows the sign.
review-banner = Reviewing…
review-progress = Reviewing: { $bar } { $percent }
review-coming = The review is being made, and will arrive in a moment.

## One decision

move-heading = <b>Move { $move }. { $who }, { $what }</b>
cube-question = { $phase ->
   *[ROLL] double or not?
    [ANSWER] take or drop?
}
played-best = ✅ { $played } is the best choice.
played-forced = { $played }: there was no choice.
played-equal = ✅ { $played } is as good as the best choice.
played-worse = 🟠 { $aid ->
       *[none] Played
        [tutor] First choice
    }: { $played }. That { $aid ->
        [hint] cost
       *[none] is { $mark ->
           *[0] nearly as good
            [1] an inaccuracy
            [2] a mistake
            [3] a blunder
        }, and { $aid ->
           *[none] cost
            [tutor] counts as a loss of
        }
    } { $cost } points.
hint-taken = 💡 This followed a hint, so it does not count.
best-was = 🟢 Best: { $best }
why = { $kind ->
    [take-too-thin] Counting wins alone, a take needs { $best }% here, and there were only { $played }%.
    [take-ample] Counting wins alone, a take needs { $best }% here, and there were { $played }%.
    [double-due] The other side wins only { $played }%, and needs about { $best }% to take.
    [double-early] The other side still wins { $played }%, and needs only about { $best }% to take.
    [take-risks-mars] With { $mars }% of games lost by a { $variant ->
       *[short] gammon
        [long] mars
    }, a take needs about { $best }% wins, and there were only { $played }%.
    [double-for-mars] The other side loses { $mars }% of games by a { $variant ->
       *[short] gammon
        [long] mars
    }, so it needs about { $best }% wins to take, and has { $played }%.
    [too-good] Playing on wins a { $variant ->
       *[short] gammon
        [long] mars
    } in { $best }% of games, and loses only { $played }%.
   *[play] The better play { $kind ->
       *[hit] hits on { $point }.
        [shots] { $best ->
            [0] leaves no shot; the other is hit by { $played } rolls of 36.
           *[other] leaves { $best } shots, not { $played }.
        }
        [block] holds { $best } points in a row, not { $played }.
        [point-made] makes point { $point }.
        [point-given-up] keeps point { $point }.
        [wasted-rolls] leaves { $best } of 36 rolls that waste a die next turn, not { $played }.
        [blocked-rolls] blocks { $best } of the opponent's 36 rolls, not { $played }.
        [head] takes { $best ->
            [1] a checker
           *[other] two checkers
        } from the head.
        [checkers-off] bears off more checkers: { $best }, not { $played }.
        [checkers-home] brings more checkers home: { $best }, not { $played }.
        [pips-to-home] leaves fewer pips to bring all home: { $best }, not { $played }.
        [home-points] holds more points at home: { $best }, not { $played }.
        [blots] leaves fewer blots: { $best }, not { $played }.
        [escape] { $best ->
            [0] leaves no checker back in the opponent's home.
           *[other] escapes, and leaves one checker back, not { $played }.
        }
        [steps-up] gets a back checker going, and leaves { $best } on point { $point }, not { $played }.
        [builders] makes a new point next turn with { $best } of 36 rolls, not { $played }.
        [buried] buries fewer checkers on the two deepest points: { $best }, not { $played }.
        [stack] stacks fewer checkers on point { $point }: { $best }, not { $played }.
        [sixes] keeps more sixes to play: { $best }, not { $played }.
        [fives] keeps more fives to play: { $best }, not { $played }.
        [spare-pips] keeps more pips to play without opening a point: { $best }, not { $played }.
        [straggler] leaves no straggler on point { $point }.
    }
}
choices-legend = <i>Cost · chance to win{ $mars ->
    [short] { " " }(gammons won/lost, %)
    [long] { " " }(mars won/lost, %)
   *[none] { "" }
}</i>
cube-chances = Chance to win if it is played out: { $win }.
cube-verdict = { $action ->
   *[roll-take] No double: it would be taken.
    [double-take] Double, and it should be taken.
    [double-drop] Double, and it should be dropped.
    [roll-drop] Too good to double: playing on brings more than a drop.
}
cube-either = Doubling and playing on are equally good. A double should be { $answer ->
   *[take] taken
    [drop] dropped
}.
choice-best = best
key-next-mistake = Next mistake ›
key-try-again = Try again

## Practice

drill-intro = 🎯 <b>Practice:</b> find the best choice here.
drill-right = 🎯 <b>Right!</b>
drill-wrong = 🎯 <b>Not yet.</b>
key-show-answer = Show the answer
key-practise = Next position ({ $count ->
    [100] 100+
   *[other] { $count }
} due)
nothing-to-practise = You have no blunders or mistakes to practise here. They collect from your reviewed games, and from files in which you have said who you are.

## Files and positions

key-all-games = All { $count } games
game-list = <b>The match's games.</b> Page { $page } of { $pages }.
exercise-over = That exercise is over. Its buttons lead on, and /games brings a game's board here.
own-running-game = That is a game which you are playing against a person, or watching. I'll gladly analyse it once it is over.

app-tutor = The tutor
app-summary = Summary
app-practice = { $count ->
    [0] Practice
    [100] Practice · 100+
   *[other] Practice · { $count }
}
app-next-exercise = Next
