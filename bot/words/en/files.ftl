library = <b>Your matches</b>{ $page ->
        [1] { "" }
       *[other] , page { $page }
    }
    Opponent · score · your PR · date. Tap one for its review.
    You can also send me a match file (.mat, .xg, .sgf, .bgf, .ogxm or a zip), a match as text, or a position's ID.
library-empty = You have no finished games yet. You can also send me a match file (.mat, .xg, .sgf, .bgf, .ogxm or a zip), a match as text, or a position's ID.
key-library = My matches
key-upload = 📄 Who I am · delete
upload = 📄 <b>{ $first } – { $second }, { $score }</b>
upload-question = <b>Which player are you?</b> I'll remember the name, and count these games towards your PR, /coach and /practice.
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
zip-kept = 📄 <b>{ $count } matches</b> are in your library.
zip-reviewing = Reviewed so far: { $done } of { $count }.
zip-faults = ⚠️ With an illegal play or a wrong score: { $count }. Under such a match's review, 📄 says where.
zip-mine = { $count ->
    [0] None of them counts as yours.
   *[other] Counted as yours, towards your PR, /coach and /practice: { $count }.
}
zip-question = <b>{ $known ->
    [0] Which player are you?
   *[other] Are you in the others too?
}</b> I'll remember the name.
zip-repeats = Matches that I have already, and do not count twice: { $count }.
zip-refused = <code>{ $member }</code>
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
