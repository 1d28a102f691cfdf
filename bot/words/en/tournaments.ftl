## Setting up a tournament

plan-step = { $step ->
   *[1] Step 1 of 3: where and how
    [2] Step 2 of 3: the matches
    [3] Step 3 of 3: the time and the name
}
field-place = Where
field-format = Format
field-swiss = How long
field-rounds = Rounds
field-round-time = Time for each round
key-place = { $at_boards ->
   *[0] Online
    [1] At real boards
}
place-explained = { $at_boards ->
   *[0] The matches are played here, with my dice.
    [1] You meet in person, and I keep the pairings and the table. Guests need no Telegram.
}
key-lives = { $lives } { $lives ->
    [one] life
   *[other] lives
}
key-fixed-rounds = Fixed rounds
swiss-lives = Out after { $lives } { $lives ->
    [one] loss
   *[other] losses
}
swiss-rounds = { $rounds } rounds
swiss-refused = A Swiss has 1 to { $lives } lives, or 2 to { $rounds } rounds.
at-real-boards = At real boards
key-next-step = Next ›
key-as-last-time = As last time
key-give-name = Give it a name
key-rename = Rename
key-save = Save
name-prompt = Write the tournament's name, of up to { $most } characters.
name-is-empty = There is no name in that. Please write one.
name-is-too-long = “{ $name }…” is longer than { $most } characters, so nothing has changed. Please write it shorter. Several guests need commas between them.
title-is-taken = A tournament called “{ $name }” is under way here already. Give this one another name.
too-many-tournaments = A group can run { $most } tournaments at a time. Finish or cancel one first.
sign-up-opened = The sign-up is open in the group.
key-new-tournament = New tournament
key-another-tournament = Another one (admins)
key-start-now = Start
key-controls = Manage

## Following a tournament

boards-explained = I give each pair a board. After the match either player reports the score in our private chat, and the other confirms it. Admins add guests under Manage.
round-is-being-paired = The round is being paired…
tie-breaks-buchholz = Places go by { $lives ->
    [0] wins
   *[other] the round of leaving, then by wins
}, then by the opponents' wins (Buchholz).
table-buchholz = Buch.
entrants-left = * No longer in the tournament.
pairing-state = { $state ->
   *[bye] bye
    [in-play] in play
    [reported] not confirmed yet
    [for-admin] waits for an admin
    [disputed] disputed, waits for an admin
}
stage = { $stage ->
    [sign-up] sign-up
    [playing] in play
   *[finished] over
}
key-follow = Pairings and table
key-results = All results
key-table = Standings
key-pairings = Pairings
key-entrants = Players
members-only = That is for the members of the club's group. If you are one, open it with a button there.
no-way-back = You are out of this tournament, and cannot join it again.
too-late-to-enter = It is too late to enter: no bye is left to take, and no round that is yet to be paired has room.

## A match at a real board

pairing-at-board = __Board { $board }.__ You meet __{ $name }__.
score-to-report = When you have finished, report the result.
key-i-won = I won
key-i-lost = I lost
score-of-win = You beat __{ $name }__. By what score?
score-of-loss = You lost to __{ $name }__. By what score?
score-reported = { $reporter } reports: __{ $winner } won { $score }__.
score-is-right = Is that right?
key-confirm-score = Confirm
key-dispute-score = That is wrong
score-awaits-opponent = It counts once your opponent confirms it. Until then you can report again.
score-awaits-admin = Your opponent is a guest, so an admin confirms it. Until then you can report again.
score-confirmed = The result is in the table.
result-disputed = You two disagree, so an admin enters the result.
report-changed = The player has changed the score since. Look at the new one.
final-score = The score is { $score }.

## An admin at real boards

manage-board = { $round }, board { $board }
manage-who-won = Who has won: __{ $first }__ or __{ $second }__?
manage-disputed = The other player says that this is wrong.
manage-result-now = The table now has { $score }.
manage-which-score = __{ $winner }__ beat { $loser }. By what score?
key-accept-score = Accept { $score }
key-walkover = { $name } did not play
key-enter-result = Enter the result (admins)
key-redraw = Pair the round again
key-keep-pairs = Keep the pairs
redraw-question = __{ $round }: pair it again?__ Do that only if nobody has begun to play. The pairs change only if the results or the players have.
redraw-after-correction = The result is corrected. __{ $round }__ was paired by the old one. If nobody has begun to play, I can pair it again; otherwise it is played as it stands.
key-end-early = Finish early
key-end-after = Finish after round { $round }
end-early-question = __Finish the tournament early?__ This is round { $round }. The places go by the table as it stands after the round that you choose, and later pairs are dropped.
round-has-begun = That round has a match or a result already, so its pairs stand.

## Guests

key-guests = Guests
key-add-guests = Add guests
key-add = Add
guests-prompt = Write the guests' names, one to a line or with commas. A name that the club has had before is the same guest, with their rating.
guests-known = Have been here: { $names }.
guests-added = Guests added: { $count }.
guests-need-boards = Guests can play only at real boards.
name-is-taken = There is a guest called { $name } already, so nothing has changed. For another person, add a surname or an initial.
guest-has-left = { $name } is out of this tournament and cannot enter it again, so nothing has changed.
too-many-guests = A club keeps at most { $most } guests. Remove some under Guests on the club's page.
guests-which = Pick a guest to rename or to remove.
guests-none = The club has had no guests. They are added to a tournament at real boards.
guest-name-prompt = Write the guest's new name. It changes in all tables.
guest-renamed = The guest is now called { $name }.
key-erase-guest = Remove from the club
guest-erase-question = __Remove { $name } from the club?__
    Their name, rating and places in the seasons are erased for good, and they leave any tournament under way. Their opponents keep their results.
guest-erased = The guest is removed.

## What a club remembers

key-clubs = My clubs
key-club = The club's history
clubs-which = Which club?
clubs-none = A club is a Telegram group that I am in. Add me to yours and send /tournament there: I run tournaments online and at real boards, and keep the tables.
club-unnamed = Club
club-nothing-yet = There is nothing here yet.
key-past-tournaments = Past tournaments
key-seasons = Seasons
key-club-rating = The club's rating
key-own-results = My results
key-rivals = Head to head
club-rating-explained = It counts this club's matches only, online and at real boards. Everybody starts at 1500.
own-club-rating = { $game }: your rating here is __{ $rating }__.
rivals-explained = Matches won and lost in this club.
rival = __{ $score }__ · { $name }
round-outcome = { $outcome ->
   *[won] won
    [lost] lost
    [bye] bye
}
tournament-columns = Place, Name, Won, Lost, Buchholz, Point difference
round-columns = opponent, result, points, opponent's points
spreadsheet-sent = The file comes to our private chat.
app-board = Board { $board }
