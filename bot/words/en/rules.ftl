## The rule book. Each page is a caption: with its title, 1,024 characters at most.

rules-contents =
    __How to play__
    Short pages, each with an example on the board. New to nardy? Start with the first two.

    These are the Russian Ministry of Sport's rules for nardy (2024) and the standard rules of backgammon.
key-contents = Contents
rules-title = { $page ->
   *[moving] How to move here
    [touch] How to move here
    [glance] Both games
    [short] Backgammon
    [long] Long nardy
    [head] Two off the head?
    [block] A sixth point?
    [which-die] Why this die?
    [bearing-off] Bearing off
    [scoring] Oin, mars, koks
    [cube] Cube, matches
    [tips-short] Backgammon tips
    [tips-long] Long nardy tips
    [levels] The computer's levels
    [fair-dice] Are the dice fair?
    [review] PR, accuracy and luck
}
rules-page = { $page ->
   *[moving]
        Your checkers are light. The buttons are the board's points, a row for each quarter.

        1. Tap a number marked ●: a checker there can move. With “One tap moves” in the settings, one that has only one place to go goes at once.
        2. Tap a target marked ▸.
        3. Press Done. Until then Undo takes a tap back.

        Here the checker on 13 is chosen with 5-3: it can go to 10, to 8, or to 5 with both dice. A second tap on 13 releases it.

        Forced moves play themselves. Blue arrows show the opponent's last play. You can also type a move: `13/10 13/8`, `8/5(2)`, `bar/22`, `6/off`; in long nardy `{ $p1 }/{ $p7 }`, `{ $p19 }/off`.
    [touch]
        Your checkers are light. Tap the board to roll.

        1. Drag a checker, or tap it and then a lit point. A second tap on the checker plays the left die, and a tap on the dice swaps them.
        2. Once your play is whole, tap the dice or press Done. Until then Undo takes a step back.

        Here the checker on 13 is chosen with 5-3: it can go to 10, to 8, or to 5 with both dice.

        Forced moves play themselves, and arrows show the opponent's last play. With “One tap moves” in the settings, a checker goes at the first tap.
    [glance]
        In both games you race 15 checkers round to your home, and bear them off. The first to finish wins. Each die moves a checker that many points, and a double is played four times. One die each decides who starts, with those two dice. The pip count%%, at the 🏁,%% is how far a side has left to go.

        __Backgammon__
        • The checkers start spread out, and the sides run towards each other.
        • Two checkers close a point; a lone one can be hit.

        __Long nardy__ (pictured)
        • All 15 start on the head, and both sides run the same way round.
        • One checker closes a point, and nothing is hit.
        • One checker a turn leaves the head.
    [short]
        You move from 24 down to your home, 6 to 1. The opponent comes the other way.

        You cannot land where they have two or more checkers. A lone checker is a __blot__: land on it, even in passing, and it goes to the __bar__.

        A checker on the bar must enter before anything else moves: a 1 enters on 24, a 6 on 19. If the points for both your dice are closed, the turn passes.

        Here 4-2 must enter first, bar/23, and then 13/9 hits the blot.
    [long]
        Your checkers start on the __head__, point { $p1 }, and run to your home, { $p19 } to { $p24 }. The opponent starts on { $p13 } and runs the same way round.

        You cannot land on a point with even one opposing checker, and nothing is ever hit. The game is won by taking points that get in the other's way.

        Only one checker a turn may leave the head. So 6-5 here is played with one checker, { $p1 }/{ $p12 }.

        In the settings the points can be numbered 1 to 24, or 24 to 1 as in tournaments.
    [head]
        Only one checker a turn may leave the head, with one exception.

        On your __first turn__, 3-3, 4-4 and 6-6 let two leave, because the opponent's head on { $p13 } would stop a single checker. Here 6-6 is { $p1 }/{ $p7 }(2), and the other two sixes are lost.

        5-5 is no exception, even if the opponent's first checker stands in its way. Nor is any double later in the game.
    [block]
        In long nardy you may hold six points in a row only while at least one opposing checker is __past__ them. You may not wall in all fifteen.

        Here Light holds { $p14 } to { $p18 }, and Red has not left the head. So no checker may go to { $p19 } while those five stay held, not even for a moment in the middle of a turn.

        The row is counted along the opponent's route: it can run round from your { $p24 } to your { $p1 }. A checker that is borne off counts as past.
    [which-die]
        You must play __both dice__ if there is any way to, and a double as many times as you can, even when it hurts. So a step that looks fine is refused if it leaves the other die with no move, while another order plays both.

        If either die can be played but not both, you must play the __larger__.

        Here, with 6-5, the back checker could go to 18 or to 19, but not on to 13, and nothing else can move. So it must be the six: 24/18.
    [bearing-off]
        Once all your checkers are home, a die takes one off from the point that far from the exit. You may move inside the home instead.

        A die that is larger than needed takes a checker from your __rearmost__ point, and only from there. Here 6-2 is 5/off 2/off.

        In backgammon, a checker that is hit must come home again before you go on.

        When nothing stands in the way any more, a tap on %%Off, or in the app on %%the tray takes off as many as it can.
    [scoring]
        __Oin__, a single win, is 1 point: the loser has borne off at least one checker.

        __Mars__, or gammon, is 2: the loser has borne off none, as here.

        __Koks__, or backgammon, is 3: the loser has borne off none, and still has a checker on the bar or in the winner's home. In long nardy it is an option, and means a checker still in the first quarter, by the head.

        With Simple scoring every win is 1. Resigning costs the most that the game could still cost, unless your opponent accepts less.
    [cube]
        With the cube you may __double__ the stakes before you roll. Your opponent either __drops__, and loses the present stake, or __takes__, and then alone may double next.

        As a guide: double from about 70% winning chances, and take with 25% or more. Here Light is so far ahead in the race that Red should drop.

        A __match__ goes to the first to reach 3, 5, 7 or 11 points. When a player first gets within one point of that, the next game has no cube: the __Crawford rule__.

        With a friend you can add a clock: whoever runs out of time loses the match. Without one, you may claim it after 7 days without a move.
    [tips-short]
        • Make points, your 5-point above all. With 3-1, 8/5 6/5 (green) is far better than running a checker (orange).
        • Hit when you can, especially far from the opponent's home.
        • Keep an anchor: two checkers together in their home.
        • Ahead in the pip count, race. Behind, stay and wait for a shot.

        __Common mistakes__
        • Piling checkers up to stay safe. Early on, a blot is cheap.
        • Burying checkers on the 1- and 2-points.
        • Leaving the back checkers until they are walled in.
    [tips-long]
        • Take a checker from the head nearly every turn (green). Running with the others (orange) leaves them stuck there.
        • Hold two or three points next to your own head, as stepping stones.
        • Take points just past the opponent's head, from { $p14 } on, in a row if you can: five at most, until one of their checkers is past.
        • Keep a way to play sixes and fives.

        __Common mistakes__
        • Racing one checker home early.
        • Stacking checkers, where each could hold a point.
        • Holding a block so long that your last checkers cannot get round.
    [levels]
        __The ladder__ has eight rungs, from Beginner (PR 25) to Champion (PR 2). There the computer errs as people do. __My level__ picks the rung by your last ten games. A rung never changes its strength during a game or match, whoever is ahead.

        __Easy__ makes a random legal move. It never doubles, and always takes.

        __Medium__ weighs pips, blots and blocks by rules of thumb, and doubles by the race.

        __Strong__ plays the first choice of a neural network that taught itself the game.

        __Master__ checks its best plays against every roll of yours, and close calls a turn deeper.

        No level can see or choose the dice: each is given only the position and its roll. A hint%%, under Menu,%% shows Master's choice for you.
    [fair-dice]
        You need not take my word for it. Before the first roll I post a __fingerprint__: the SHA-256 of a random secret. It works as a seal, so I cannot swap the secret to get a roll that suits me.

        Roll n is the first two digits from 1 to 6 in the SHA-256 of `secret:A:B:n`. A and B are the players' numbers. Set yours with `/dice 1987`, and not even I could have picked the rolls beforehand.

        When a game ends, or whenever you send /dice, I reveal the secret and go on with the next. Any SHA-256 calculator then confirms the fingerprint and each roll.

        The computer player cannot see the secret. Whoever runs this bot's server could, so play for stakes only with people you trust.
    [review]
        After a game a neural network compares each decision (orange) with the best (green). The difference is its cost, in points: from 0.02 an __inaccuracy__, from 0.04 a __mistake__, from 0.08 a __blunder__.

        __PR__ is 500 times your average cost, so lower is better. Under 5 is world class, under 12.5 strong play. Forced and hinted moves do not count.

        __Accuracy__ scores a best move 100%, a cost of 0.16 or more 0%, and averages them.

        __Luck__ adds up how much better or worse each of your rolls was than the average roll, in points. Over many games it evens out; your PR stays.
}
