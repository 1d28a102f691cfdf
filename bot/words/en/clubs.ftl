## A club's group

admins-only = Only this group's admins can do that.
admin-unknown = Telegram has not told me whether you are an admin, so nothing has changed. Try again in a moment. It helps to make me an admin too.
period-minutes = { $count } min
period-hours = { $count } h
period-days = { $count } { $count ->
    [one] day
   *[other] days
}

## Seasons

season = Season { $number }
season-since = since { $date }
season-final = final standings
season-won = Won
season-lost = Lost
season-rating = Rating
season-columns = Place, Name, Played, Won, Lost, Rating
season-leader = { $place }. { $name }: won { $won }, lost { $lost }
season-empty = No results yet. Every match that starts here with /play or in a /tournament counts.
season-over = That season has ended already.
season-begun = 🏁 __Season { $number } has begun.__ Everybody starts from nil.
new-season-question = __End season { $number }?__ I post its final standings, and everybody starts again from nil. Ratings stay as they are.
key-csv = 📄 CSV
key-new-season = New season (admins)
key-start-season = Start season { $number }

## Watching

live-games = { $count ->
    [0] No match is in play here. /play starts one.
    [one] 🎲 __One match is in play.__ Tap it to watch in our private chat.
   *[other] 🎲 __{ $count } matches are in play.__ Tap one to watch it in our private chat.
}
latest-results = __More results__
result-line = __{ $winner }__ beat { $loser } · { $score } · { $game }
result-forfeit = by forfeit at { $score }
watched-pr = { $name } played at PR { $pr }.
watched-match-over = That match has ended.%% /games lists those in play.%%
too-many-watchers = That match has { $most } watchers, which is the limit.
watching-stopped = You have stopped watching.
watch-from-group = To watch a match, send /games in your club's group and tap one.
key-stop-watching = Stop watching

## The daily puzzle

## A tournament in its group

format = { $format ->
   *[knockout] Knockout
    [round-robin] Round robin
    [swiss] Swiss
}
format-explained = { $format ->
   *[knockout] Players are seeded by rating, and the best seeds get any byes. Whoever loses is out.
    [round-robin] Everybody meets everybody once. { tie-breaks }
    [swiss] Each round pairs those who are level, and nobody meets twice while that can be avoided. Latecomers can still join.
}
tie-breaks = Places go by wins, then wins among those who are level, then point difference, then seed. Those who leave come last.
pairings-explained = Your pairings come to our private chat, where a match starts once both press Ready. Whoever does not by the round's deadline loses.
tournament-title = 🏆 __{ $title }__
round-time = Time for each round: { $period }
tournament-sign-up = The sign-up is open.
tournament-entered = __Players: { $count }__ of at most { $most }
tournament-unreachable = ⚠️ I cannot write to these yet: press Join again, and then Start in our private chat.
tournament-cancelled = __The tournament is cancelled.__
tournament-won = 🏆 __{ $name } wins the tournament!__
tournament-not-won = __The tournament ends without a champion.__ Byes and walkovers alone do not win it.
entrant-left = * { $name } has left.
entrant-removed = * { $name } was removed by an admin.
no-tournament = There is no tournament here now. An admin starts one with /tournament.
wrong-stage = { $stage ->
    [draft] The sign-up has not opened yet.
    [sign-up] The tournament is at its sign-up now.
    [playing] The tournament has started.
    [finished] The tournament is over.
   *[cancelled] The tournament has been cancelled.
}
tournament-full = The tournament is full: it has { $most } players.
too-few-entrants = A tournament needs at least two players.
knockout-round = { $pairings ->
    [1] Final
    [2] Semi-finals
    [4] Quarter-finals
    [8] Round of 16
    [16] Round of 32
   *[32] Round of 64
}
numbered-round = Round { $round }{ $rounds ->
    [0] {""}
   *[other] {" "}of { $rounds }
}
round-until = ⏳ __{ $round }__: play by { $deadline }.
cross-table-wins = W
best-pr = 🎯 Best PR: __{ $name }__, { $pr } over { $decisions } decisions.
best-pr-awaited = The best PR follows once the last matches are reviewed.
best-pr-unknown = Too little was played to name the best PR.
key-open-sign-up = Open the sign-up
key-join = Join
key-unjoin = Leave
key-start-tournament = Start (admins)
key-manage = Manage (admins)
key-my-pairing = My match

## A tournament for one player

joined = You are in. Your pairings will come to our private chat.
entry-made = ✅ You are in. When an admin starts the tournament, your first pairing comes here.
entry-withdrawn = You are no longer in the tournament.
entry-removed = An admin has removed you from the tournament. Your rating stays as it is.
not-entered = You are not in this tournament.
not-in-any-tournament = You are not in any tournament now. They are held in groups: add me to one, and have an admin send `/tournament@{ $bot }` there.
pairing-heading =
    🏆 __{ $title } · { $round }__
    { $terms }
pairing-pairing = You meet __{ $name }__. Play by { $deadline }.
pairing-reminder = ⏰ Time is running out: your match with __{ $name }__ is due by { $deadline }.
pairing-to-start = The match starts once you have both pressed Ready. Whoever does not by then loses.
pairing-ready = ✅ You are ready. The match starts as soon as { $name } is.
pairing-ready-briefly = ✅ You are ready, and I have told { $name }. That holds for 10 minutes; after them I ask you again before the match starts. If you miss each other, whoever is ready at the deadline wins.
pairing-opponent-ready = 🔔 __{ $name } is ready.__ Press Ready to start.
pairing-ready-noted = You are ready. I have told your opponent.
pairing-in-play = The match has started. If it stands still for 10 minutes after the deadline, whoever has used more time loses.
pairing-decided = That match is decided already.%% /tournament shows where you stand.%%
pairing-bye = You have a bye in this round.
pairing-won = { $verdict ->
   *[played] You beat { $name }.
    [withdrawal] You win: { $name } has left the tournament.
    [removal] You win: an admin has removed { $name } from the tournament.
    [no-show] You win by walkover: { $name } did not come.
    [lapsed] You win by walkover: you were ready at the deadline, and { $name } no longer was.
    [unplayed] Your match with { $name } was not played, and it goes to you as the better seed.
    [overdue] You win: the match was not finished in time, and { $name } had used more of it.
    [ruled] An admin has given you the match with { $name }.
}
pairing-lost = { $verdict ->
   *[played] You lost to { $name }.
    [withdrawal] The match goes to { $name }.
    [removal] The match goes to { $name }.
    [lapsed] At the deadline { $name } was ready and you no longer were, so you lose by walkover.
    [no-show] You did not come in time, so the match goes to { $name }.
    [unplayed] Your match with { $name } was not played by the deadline, so you get no win.
    [overdue] The match was not finished in time, and you had used more of it, so it goes to { $name }.
    [ruled] An admin has given the match to { $name }.
}
knocked-out = You are out of the tournament. Thank you for playing!
next-round-follows = Your next pairing comes when this round is over.
retire-question = __Leave the tournament?__ You lose all your remaining matches, also one in play, and cannot come back.
key-pairing-ready = Ready
key-retire = Leave the tournament
key-retire-for-good = Yes, leave

## A tournament for its admins

manage = What would you like to change? The group's picture follows, and the players are told.
manage-which-pairing = Which match? A tick marks a winner so far.
manage-who-wins = Who wins: __{ $first }__ or __{ $second }__? If they are playing, their match is called off. Ratings and the season stay as they are.
manage-which-player = Whom shall I remove?
manage-no-players = Nobody has joined yet.
manage-remove-question = __Remove { $name }?__ Their results stand, and their remaining matches go to their opponents. One in play is called off, and changes no rating.
manage-cancel-question = __Cancel the tournament?__ Its matches in play are called off, and those that are over still count for the season and the rating. This cannot be undone.
manage-done = Done.
result-is-final = That result can no longer be changed: the tournament has moved on.
player-has-left = That player is no longer in the tournament.
key-set-result = Set a result
key-remove-player = Remove a player
key-cancel-tournament = Cancel the tournament
key-cancel-for-good = Yes, cancel it
key-wins = { $name } wins
key-remove = Remove { $name }
key-manage-back = ‹ Back

## Groups

help-in-group =
    /play — invite anybody here, for instance `/play@{ $bot } long cube 5`; as a reply or with a mention, only that member
    /games — the matches in play, to watch
    /top — the season's standings, as a picture or a CSV, and the club's history; an admin starts a new season there
    /tournament — an admin sets up a Swiss, a knockout or a round robin, online or at real boards, and members join by button
    /puzzle — an admin turns on a daily puzzle with a quiz

    Matches are rated, and are played in private chats with me. Everything else is in our private chat too. If I miss a command, add my name to it: /top@{ $bot }.

    🌐 The group's language · Язык группы: /language
group-command = { $name ->
   *[play] Invite somebody to a match
    [games] Watch a match
    [top] The season's standings
    [tournament] Tournament
    [puzzle] The daily puzzle
    [language] The group's language
    [help] Help
}
group-language = 🌐 I write to this group in __English__. An admin can change that. In our private chat, everybody reads their own language.
kind-forbidden = { $kind ->
    [polls] This group does not let me send polls.
   *[documents] This group does not let me send files.
} An admin can allow that in the group's permissions.
quiz-explained = 🧩 __The daily puzzle__ is a position with a quiz. An admin turns it on: it comes at once, and then every day at that time.
quiz-is-on = ✅ { $game }: every day at { $time }.
quiz-is-off = ▫️ { $game }: off.
quiz-board = 🧩 __The daily puzzle.__ ⚪ Light has rolled { $dice }.
quiz-in-words = This group does not let me send pictures, so here is the position as point × checkers.
quiz-checkers = { $disc } { $colour } (moving from { $start } to { $end }): { $points }
quiz-question = { $game }: which is Light's best { $dice }?
quiz-answer = Best is { $best }. Next comes { $rival }, which loses { $loss } points.
key-quiz-on = Turn on: { $game }
key-quiz-off = Turn off: { $game }
edits-do-nothing = Editing a message changes nothing. Send it again as a new one.
group-greeting = 🎲 Hello! I run games of __backgammon and long nardy__ for this group.
