## Starting

welcome =
    🎲 <b>Backgammon and long nardy</b>, with dice you can check and a review of every game.
    Who would you like to play?
key-seating = { $seating ->
   *[computer] 🤖 The computer
    [friend] 👥 A friend
    [screen] 📱 Two on this screen
}
new-table = <b>{ $seating ->
       *[computer] Against the computer
        [friend] Against a friend
        [screen] Two on this screen
    }</b>
    { $terms }
    { "" }
level-explained = { $level ->
   *[easy] Easy moves at random.
    [medium] Medium plays by rules of thumb.
    [strong] Strong plays a neural network's first choice.
    [master] Master also looks ahead through every roll.
}
scoring-explained = { $scoring ->
    [simple] Every win is 1 point.
   *[mars] A win is 1 point, { $variant ->
       *[short] a gammon 2, a backgammon 3.
        [long] a mars 2.
    }
    [cube] A { $variant ->
       *[short] gammon
        [long] mars
    } counts double, and either side may double the stakes.
}
clock-explained = { $clock ->
   *[move] Whoever takes over five minutes for a move loses.
    [live] Each move has 20 free seconds, and then draws on a bank of two minutes a point. Whoever runs out loses.
    [daily] Whoever takes over 24 hours for a move loses.
}
key-scoring = { $scoring ->
    [simple] Simple
   *[mars] { $variant ->
       *[short] Gammons
        [long] Mars
    }
    [cube] Cube
}
key-length = { $length ->
    [0] 1
   *[other] to { $length }
}
key-koks = Koks: 3 points
key-clock = { $clock ->
    [none] No clock
   *[move] 5-minute clock
    [live] Live clock
    [daily] A day a move
}
key-start = { $seating ->
    [friend] Get the invite link
   *[other] ▶ Play
}
already-started = That game has been started already. /games brings it back.
too-many-tables = You have { $most } games running, which is the limit. Finish or resign one first: /games.
friend-has-too-many-tables = Your opponent has { $most } games running, which is the limit. They need to finish one first.

## Invites

too-many-invites = You have { $most } open invites, which is the limit. Withdraw one first: /games.
key-share = Share with a friend
key-copy-link = Copy the link
key-withdraw = Withdraw

## /games and /stats

games = <b>Your games</b>{ $page ->
        [1] { "" }
       *[other] , page { $page }
    }
    Tap a running game for its board, or a finished one for its review.
no-games = You have no games yet.
entry-my-turn = ▶ Your turn · { $table }
entry-their-turn = ⏳ Their turn · { $table }
entry-pairing = 🏆 { $pairing }
no-statistics = No results yet. They appear once you finish a game against the computer or a friend (/play), or send a match file and say which player you are.
progress-title = Your PR, game by game
progress-explained = Each dot is a game, and the line is the mean of the last ten. A lower PR is better, so the line rises as you improve. /coach says what costs you most.

## Settings, feedback, privacy

settings =
    <b>Settings</b>
    Your language, the side of your home, who rolls the dice, how long nardy's points are numbered (24→1 is the tournament way), whether a checker with only one way goes at the first tap, and whether you see your opponents' phrases.
key-home-left = Home left
key-home-right = Home right
key-roll-itself = Auto roll
key-roll-by-hand = I press Roll
key-count-up = Long: 1→24
key-count-down = Long: 24→1
feedback-prompt = What would make this bot better? Write it in your next message. It is anonymous, so add a contact if you would like an answer.
feedback-too-long = That is over { $most } characters. Please shorten it and send it again.
feedback-too-often = You have sent { $most } ideas today, which is the limit. Please keep this one for tomorrow.
feedback-thanks = Thank you! It is saved without your name.
feedback-forwarded =
    💡 <b>Feedback</b>
    { $text }
privacy =
    <b>What I keep</b>
    Your Telegram id, first name, language and settings; your games with their reviews; your invites; for 30 days, the positions that you ask about and your answers to puzzles; and the games from files that you send, with the names in them that you call yours; your mistakes, kept positions and progress in practice. Opponents, and a group where you play, see your first name.

    I also keep your ratings, your search for an opponent while it lasts, and whom you never want to meet. Strangers see your first name and your rating, and nothing else. /top shows the same with your experience, and has a button to stay off it.

    In a group, its members see your results there: in the season's standings, kept for 400 days after its end, and in tournaments, kept for 30. They can watch the matches that you start there. I keep which match you are watching.

    I do not keep your messages. Feedback is stored without your id. Whoever runs this bot can read its database. It is copied every day, and the last seven copies are kept, so what you erase is gone from them after a week.

    /forget erases you.
forget-question =
    <b>Erase everything about you?</b>
    Your settings, statistics, ratings, standings, invites and games are deleted for good, running matches are lost, and tournaments go on without you. Your opponents keep the games that you played with them, without your name.
key-forget = Erase me
forgotten-now = Done: I have forgotten you. If you come back, /start begins afresh.

## Help

help =
    /play — a new game; /play long strong starts one at once, and /play long online finds an opponent
    /games — your games, and the board back at the bottom
    /review — your matches, with their mistakes and luck
    /coach — the kind of mistake that costs you most
    /practice — your own mistakes, at growing intervals
    /position — any position: the best play, the cube, a rollout
    /puzzle — the day's puzzle
    /dice — check the rolls; /dice 1987 sets your number
    /rules — how to play, with pictures
    /settings — language, board, rolling
    /stats — results, doubles and progress
    /top — the best players, and your rating
    /tournament — your match in a club's tournament
    /resign — give up a game or a match
    /feedback — send us an idea
    /privacy — what I keep, and how to erase it

    To move, tap a marked number, then its target, then Done. Or type it: <code>13/10 13/8</code> in backgammon, <code>{ $p1 }/{ $p7 } { $p7 }/{ $p12 }</code> in long nardy. It goes to the lowest board in the chat, or to the one that you reply to.
    To invite a friend from your chat with them, type @{ $bot } there.
    Against the computer, Menu under the board has a Hint.
    Send a match file, an XGID or a GNU ID to have it analysed.
command = { $name ->
   *[play] New game
    [games] My games
    [review] Review a game
    [coach] My biggest leak
    [practice] Practise my mistakes
    [position] Analyse a position
    [puzzle] The day's puzzle
    [dice] Check the dice
    [rules] How to play
    [settings] Settings
    [stats] My statistics
    [top] Best players
    [resign] Resign
    [feedback] Send an idea
    [help] Help
    [privacy] What I keep about you
}
key-shortcut = One tap moves
key-two-taps = Always two taps
feedback-or-not = Is that your feedback, or do you mean something else by it?
key-send-feedback = Send it as feedback
job-given-up = I broke down three times while working on the file, review or position that you asked for, so I have given it up. Your games are safe.
feedback-cancelled = No feedback was sent. /feedback starts again.
anonymous-play = You are writing anonymously, and a game needs a player. Press the button to invite in your own name: { $terms }.
key-invite-as-me = Invite as myself
