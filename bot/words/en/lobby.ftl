## Starting

welcome =
    🎲 __Backgammon and long nardy__, with dice you can check and a review of every game.
    Who would you like to play?
key-seating = { $seating ->
   *[computer] 🤖 The computer
    [friend] 👥 A friend
    [screen] 📱 Two on this screen
}
new-table = __{ $seating ->
       *[computer] Against the computer
        [friend] Against a friend
        [screen] Two on this screen
    }__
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
field = { $name ->
   *[variant] Game
    [level] Level
    [scoring] Scoring
    [length] Length
    [koks] Koks
    [clock] Clock
    [first_die] Roll
    [second_die] Other die
    [own_score] Light's points
    [other_score] Red's points
    [cube] Cube and its owner
    [doubled] Question
    [jacoby] Jacoby rule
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
already-started = That game has been started already.%% /games brings it back.%%
too-many-tables = You have { $most } games running, which is the limit. Finish or resign one first%%: /games%%.
friend-has-too-many-tables = Your opponent has { $most } games running, which is the limit. They need to finish one first.

## Invites

too-many-invites = You have { $most } open invites, which is the limit. Withdraw one first%%: /games%%.
key-share = Share with a friend
key-copy-link = Copy the link
key-withdraw = Withdraw

## /games and /stats

games = __Your games__{ $page ->
        [1] { "" }
       *[other] , page { $page }
    }
    Tap a running game for its board, or a finished one for its review.
no-games = You have no games yet.
entry-my-turn = ▶ Your turn · { $table }
entry-their-turn = ⏳ Their turn · { $table }
entry-pairing = 🏆 { $pairing }
no-statistics = No results yet. They appear once you finish a game against the computer or a friend%% (/play)%%, or send a match file and say which player you are.
progress-title = Your PR, game by game
progress-explained = Each dot is a game, and the line is the mean of the last ten. A lower PR is better, so the line rises as you improve.%% /coach says what costs you most.%%

## Settings, feedback, privacy

key-more-settings = More settings
key-main-settings = ‹ Main settings
setting-explained = { $name ->
    [shortcut] On the touch board a tap plays the left die, and a tap on the dice swaps them. In the chat, a checker with only one way goes at once.
    [ends_turn] A whole play can go by itself after a second, in which Undo still works.
    [is_turned] With the phone upright, the checkers are then larger.
    [counts_down] 24→1 is how long nardy is numbered in tournaments.
    [has_tutor] Against the computer, a tutor can stop you before a blunder and let you think again.
   *[other] { "" }
}
setting = { $name ->
   *[chosen_language] Language
    [home_left] { $part ->
       *[label] Direction
        [on] Home left
        [off] Home right
    }
    [board] { $part ->
       *[label] Board
        [walnut] Walnut
        [ash] Ash
        [midnight] Midnight
    }
    [is_turned] { $part ->
       *[label] The board lies
        [on] Lengthwise
        [off] Across
    }
    [has_sound] { $part ->
       *[label] Checkers and dice
        [on] Sound on
        [off] Sound off
    }
    [rolls_by_hand] { $part ->
       *[label] Dice
        [on] I press Roll
        [off] Auto roll
    }
    [counts_down] { $part ->
       *[label] Numbers
        [on] Long: 24→1
        [off] Long: 1→24
    }
    [shortcut] { $part ->
       *[label] Moving a checker
        [on] One tap moves
        [off] Always two taps
    }
    [ends_turn] { $part ->
       *[label] The end of a turn
        [on] By itself
        [off] I press Done
    }
    [has_tutor] { $part ->
       *[label] Against the computer
        [on] Tutor on
        [off] Tutor off
    }
    [takes_challenges] { $part ->
       *[label] From people I have played
        [on] Challenges on
        [off] Challenges off
    }
    [hears_talk] { $part ->
       *[label] With people
        [on] Table talk on
        [off] Table talk off
    }
}
feedback-prompt = What would make this bot better?%% Write it in your next message.%% It is anonymous, so add a contact if you would like an answer.
feedback-too-long = That is over { $most } characters. Please shorten it and send it again.
feedback-too-often = You have sent { $most } ideas today, which is the limit. Please keep this one for tomorrow.
feedback-thanks = Thank you! It is saved without your name.
feedback-forwarded =
    💡 __Feedback__
    { $text }
privacy =
    __What I keep__
    Your Telegram id, first name, language and settings; your games with their reviews; your invites; for 30 days, the positions that you ask about and your answers to puzzles; and the games that you record or send as files, with the names in them that you call yours; your mistakes, kept positions and progress in practice and in the lessons. Opponents, and a group where you play, see your first name.

    I also keep your score against each opponent, your ratings, your search for an opponent while it lasts, and whom you never want to meet. Strangers see your first name and your rating, and nothing else. /top shows the same with your experience, and has a button to stay off it.

    In a group, its members see your results there: in its seasons, its tournaments and its own rating, which are kept. I keep in which groups you have turned to me, and the names of the guests that their admins add. They can watch the matches that you start there. I keep which match you are watching.

    I do not keep your messages. Feedback is stored without your id. Whoever runs this bot can read its database. It is copied every day, and the last seven copies are kept, so what you erase is gone from them after a week.

    /forget erases you.
forget-question =
    __Erase everything about you?__
    Your settings, statistics, ratings, standings, invites and games are deleted for good, running matches are lost, and tournaments go on without you. Your opponents keep the games that you played with them, without your name.
key-forget = Erase me
forgotten-now = Done: I have forgotten you. If you come back, /start begins afresh.

## Help

help =
    /play — a new game; /play long strong starts one at once, and /play long online finds an opponent
    /games — your games, and the board back at the bottom
    /review — your matches, with their mistakes and luck
    /record — enter a game from a real board, or play me with your own dice
    /coach — the kind of mistake that costs you most
    /practice — your own mistakes, at growing intervals
    /position — any position: the best play, the cube, a rollout
    /puzzle — the day's puzzle
    /dice — check the rolls; /dice 1987 sets your number
    /learn — short lessons, and an opening trainer
    /rules — how to play, with pictures
    /settings — language, board, rolling
    /stats — results, doubles and progress
    /top — the best players, and your rating
    /tournament — your match in a club's tournament
    /resign — give up a game or a match
    /feedback — send us an idea
    /privacy — what I keep, and how to erase it

    To move, tap a marked number, then its target, then Done. Or type it: `13/10 13/8` in backgammon, `{ $p1 }/{ $p7 } { $p7 }/{ $p12 }` in long nardy. It goes to the lowest board in the chat, or to the one that you reply to.
    To invite a friend from your chat with them, type @{ $bot } there.
    Against the computer, Menu under the board has a Hint.
    Send a match file, an XGID or a GNU ID to have it analysed.
command = { $name ->
   *[play] New game
    [games] My games
    [review] Review a game
    [dice] Check the dice
    [learn] Lessons
    [rules] How to play
    [settings] Settings
    [stats] My statistics
    [resign] Resign
    [feedback] Send an idea
    [help] Help
}
feedback-or-not = Is that your feedback, or do you mean something else by it?
key-send-feedback = Send it as feedback
job-given-up = I broke down three times while working on the file, review or position that you asked for, so I have given it up. Your games are safe.
feedback-cancelled = No feedback was sent. /feedback starts again.
anonymous-play = You are writing anonymously, and a game needs a player. Press the button to invite in your own name: { $terms }.
key-invite-as-me = Invite as myself

## Words that are not understood

season-which = Send /top, `/top long`, `/top short` or `/top csv`. An admin starts a new season with `/top new`.
quiz-which = Send /puzzle for the switches, or `/puzzle on long`, `/puzzle on short` or `/puzzle off`.
tournament-unknown-word = I don't know “{ $word }”. Try `/tournament knockout long 5 2d` or `/tournament "Friday cup" boards swiss 3 lives long 7`, or `/tournament new` for the menu. A name goes in quotes.
round-time-refused = A round can last from { $minutes } minutes to { $days } days.
play-unknown-word = I don't know “{ $word }”. Try /play long strong, /play short cube 7, /play online or /play friend, or just /play for the menu. A match is to at most 25 points.
top-which-game = There is a list for each game: `/top short` and `/top long`.
puzzle-which = Send /puzzle, `/puzzle long` or `/puzzle short`.
words-clash = “{ $first }” and “{ $second }” contradict each other. Which do you mean? Send the command again with one of them.
word-needs-computer = “{ $word }” is a level of the computer, and this game is between people. Leave it out, or send `/play { $word }` in your own chat with me.
word-needs-friend = “{ $word }” asks for a clock, and only a game with a friend has one. Leave it out, or send `/play friend { $word }`.
word-needs-no-person = Here people play each other, each on their own screen. Leave “{ $word }” out, or send `/play { $word }` in your own chat with me.
which-length = A match to how many points? Add a number up to 25.

invite-waits-in-group = Your invite is waiting in the group where you made it. Only there can it be accepted.
invite-of-club = This invite was made in a group, and can be accepted only there.%% You can make your own with /play.%%
statistics-uploads = Uploaded matches
invite-made =
    __Your invite__
    { $terms }

    %%{ $link }%%

    Send it to a friend. It works once, within 7 days. Your board appears here when they accept.
invite-share = Play with me! { $terms }
invite-received =
    🎲 __{ $name }__ invites you to play.
    { $terms }
invite-in-group = Anybody may accept. It is rated. You play in your private chats with me, and the group watches.
invite-closed = { $terms }
    { $standing ->
        [used] ✅ The invite has been accepted.
        [declined] The challenge has been declined.
        [expired] The invite has expired.
       *[withdrawn] The invite has been withdrawn.
    }
invite-not-open = { $standing ->
   *[used] This invite has been accepted already.
    [withdrawn] This invite has been withdrawn.
    [declined] This challenge has been declined.
    [expired] This invite has expired: they last 7 days.
}%% You can make your own with /play.%%
invite-unknown = This invite link is not valid. It may have been cut short: ask for it again, or make your own%% with /play%%.
invite-own = This is your own invite. It is for a friend to accept.
invite-not-yours = Only the one who made this invite can withdraw it.
invite-withdrawn = The invite is withdrawn.
entry-invite = ✉️ Invite · { $terms }
statistics-rivalry = { $name }: won { $won }, lost { $lost }, points { $points }
statistics-dice = __The dice__
statistics-mine = You
statistics-theirs = Opponents
statistics-fortune = { $who }: { $doubles } { $doubles ->
        [one] double
       *[other] doubles
    } in { $rolls } { $rolls ->
        [one] roll
       *[other] rolls
    }; chance expects { $expected } ± { $spread }. Luck { $luck }.
statistics-matches = matches { $won } : { $lost }
invite-for-another = This challenge is for somebody else.%% You can make your own with /play.%%

key-no-koks = No koks
