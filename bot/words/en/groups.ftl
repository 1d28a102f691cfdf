help-in-group =
    /play — invite anybody here, for instance <code>/play@{ $bot } long cube 5</code>; as a reply or with a mention, only that member
    /games — the matches in play, to watch
    /top — the season's standings, as a picture or a CSV; an admin starts a new season there
    /tournament — an admin sets up a knockout or a round robin, and members join by button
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
group-language = 🌐 I write to this group in <b>English</b>. An admin can change that. In our private chat, everybody reads their own language.
kind-forbidden = { $kind ->
    [polls] This group does not let me send polls.
   *[documents] This group does not let me send files.
} An admin can allow that in the group's permissions.
quiz-explained = 🧩 <b>The daily puzzle</b> is a position with a quiz. An admin turns it on: it comes at once, and then every day at that time.
quiz-is-on = ✅ { $game }: every day at { $time }.
quiz-is-off = ▫️ { $game }: off.
quiz-board = 🧩 <b>The daily puzzle.</b> ⚪ Light has rolled { $dice }.
quiz-in-words = This group does not let me send pictures, so here is the position as point × checkers.
quiz-checkers = { $disc } { $colour } (moving from { $start } to { $end }): { $points }
quiz-question = { $game }: which is Light's best { $dice }?
quiz-answer = Best is { $best }. Next comes { $rival }, which loses { $loss } points.
key-quiz-on = Turn on: { $game }
key-quiz-off = Turn off: { $game }
edits-do-nothing = Editing a message changes nothing. Send it again as a new one.
group-greeting = 🎲 Hello! I run games of <b>backgammon and long nardy</b> for this group.
