## The picture and the summary

chart-match = Match: { $score }
chart-chances = Winning chances
chart-luck = Luck
chart-accuracy = Accuracy
pr-checkers = Checker PR
pr-cube = Cube PR
prs-apart = PR: checkers { $checkers } · cube { $cube }
marks = { $mark ->
   *[1] Inaccuracies
    [2] Mistakes
    [3] Blunders
}
band = { $band ->
    [world-champion] World champion
    [world-class] World class
    [expert] Expert
    [advanced] Strong play
    [intermediate] Solid play
    [casual] Good basics
    [beginner] Playing by feel
    [novice] Room to grow
   *[unrated] Too few moves
}
decided-by = __{ $decider ->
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
}__
decided-nothing = __This { $what } was not played to the end.__
figures = { $who }: PR { $pr }, { $band }.
figures-unrated = { $who }: { $decisions ->
    [0] nothing to decide that counts
   *[other] too few moves to rate
}.
costliest = Costliest decisions:
key-best-move = ⭐ Best: { $move }
key-all-mistakes = Errors: { $count }
key-all-moves = All moves
key-whole-match = Whole match
key-game = Game { $game }
key-export = Export
key-summary = ‹ Summary
mistake-list = __{ $whose ->
   *[mine] Your mistakes
    [both] Both sides' mistakes
}__, worst first. Page { $page } of { $pages }.
move-list = __All moves.__ Page { $page } of { $pages }.
    ?! is an inaccuracy, ? a mistake, ?? a blunder.
hint-legend = 💡 marks a move that followed a hint or was automatic, and does not count.
tutor-legend = 🎓 marks a move that the tutor stopped. If another was made instead, it follows the sign.
review-banner = Reviewing…
review-progress = Reviewing: { $bar } { $percent }
review-coming = The review is being made, and will arrive in a moment.

## One decision

move-heading = __Move { $move }. { $who }, { $what }__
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
choices-legend = ~Cost · chance to win{ $mars ->
    [short] { " " }(gammons won/lost, %)
    [long] { " " }(mars won/lost, %)
   *[none] { "" }
}~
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

## Files and positions

key-all-games = All { $count } games
game-list = __The match's games.__ Page { $page } of { $pages }.
own-running-game = That is a game which you are playing against a person, or watching. I'll gladly analyse it once it is over.

app-summary = Summary

## Files

library = __Your matches__{ $page ->
        [1] { "" }
       *[other] , page { $page }
    }
    %%Opponent · score · your PR · date. %%Tap one for its review.
    In the chat you can also send me a match file (.mat, .xg, .sgf, .bgf, .ogxm or a zip), a match as text, or a position's ID.
library-empty = You have no finished games yet. In the chat you can also send me a match file (.mat, .xg, .sgf, .bgf, .ogxm or a zip), a match as text, or a position's ID.
key-library = My matches
key-upload = 📄 Who I am · delete
upload = 📄 __{ $first } – { $second }, { $score }__
upload-question = __Which player are you?__ I'll remember the name, and count these games towards your PR, /coach and /practice.
upload-mine = You are { $name }. These games count towards your PR, /coach and /practice.
upload-nobodys = You are neither player, so this match is kept in /review and counts for nothing.
upload-repeated = I have this match already, so it is not counted twice.
upload-delete-question = Delete this match, with its review and its exercises?
upload-deleted = The match is deleted.
upload-gone = That match has been deleted.
key-i-am = I am { $name }
key-neither = Neither
key-none-of-them = None of them
key-delete = Delete…
key-delete-upload = Delete the match
fault = ⚠️ { $kind ->
   *[illegal-play] Game { $game }, move { $move }: { $name } made an illegal play. It stood, and is not judged.
    [skipped-play] Game { $game }, move { $move }: { $name } skipped a play that was possible. The game goes on without it.
    [wrong-score] Game { $game }: the file's score is not what the moves come to. I count the game by its moves.
}
faults-more = ⚠️ There { $count ->
    [one] is one more such place
   *[other] are { $count } more such places
}.
file-move = See game { $game }, move { $move }.
zip-kept = 📄 __{ $count } matches__ are in your library.
zip-reviewing = Reviewed so far: { $done } of { $count }.
zip-faults = ⚠️ With an illegal play or a wrong score: { $count }. Under such a match's review, 📄 says where.
zip-mine = { $count ->
    [0] None of them counts as yours.
   *[other] Counted as yours, towards your PR, /coach and /practice: { $count }.
}
zip-question = __{ $known ->
    [0] Which player are you?
   *[other] Are you in the others too?
}__ I'll remember the name.
zip-repeats = Matches that I have already, and do not count twice: { $count }.
zip-refused = `{ $member }`
    { $reason }
zip-refused-more = Further files that I could not read: { $count }.
export = { $terms }
    Send this file back to me for its review.
file-refused = { $cause ->
    [paste-cut] I can't put the pasted match together:
   *[other] I can't review that file:
} { $cause ->
    [too-large] it is larger than 5 MB.
   *[not-a-match] it is not a match file. I read .xg, .sgf, .bgf, .ogxm, .gam, .mat or .txt with a line like “7 point match”, and a zip of those.
    [no-games] it holds no game with a move in it.
    [several-matches] it holds a second match. Give each a file of its own.
    [too-long] the match is to more than 25 points.
    [endless-game] a game has more than 1,000 plays.
    [unknown-rules] I read only backgammon and long nardy, with their usual start and scoring.
    [unreadable-line] a line is neither moves nor a score.
    [bad-score] a game starts at a score at which the match is over.
    [opening-double] a game opens with a double.
    [out-of-turn] a move is made out of turn.
    [illegal-double] a player doubles who may not.
    [illegal-play] a play is illegal.
    [too-large-unpacked] it unpacks to more than 50 MB.
    [too-many-matches] the zip holds more than 50 matches, or too many other files. Please split it.
    [too-many-moves] it holds more than 15,000 moves, or too much beside them. Please split it.
    [damaged] it is damaged or cut short. Please save it again.
    [locked] the zip has a password or an unusual compression. Pack it again as a plain zip.
    [text-export] it is GNU Backgammon's text export. Save the match as .sgf or .mat instead.
    [too-much-analysis] it holds too much analysis. Save the match as .mat instead.
    [position] it is a position. Send it by itself, outside the zip, and I'll analyse it.
    [several-positions] it holds several positions and no match. Send them one at a time.
    [paste-cut] it is too long, a part of it is missing, or Telegram cut it at a bad place. Please send it as a file.
    [bad-position] its position is damaged or impossible. Please save it again.
}
file-line = See line { $line }.
file-not-fetched = Telegram did not hand me that file. Please send it again.
file-too-many-games = That file holds more than { $most } games, which is the limit. Please split it.
too-many-files = { $most } of your files are being reviewed already, which is the limit. Send this one again when one is done.
