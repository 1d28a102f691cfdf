app-resign = Resign?
statistics-uploads = Uploaded matches
banner = { $name } wins +{ $points }
unfinished = Unfinished game
resign-question = <b>{ $name }, resign?</b> Giving up this game costs { $points } { $points ->
        [one] point
       *[other] points
    }, the most that it could still cost.
resign-loses-match = That also loses the match.
resign-for-less = You may offer less, which your opponent can decline.
resign-match-question = <b>{ $name }, resign the match?</b> It counts as a loss.
key-resign-game = Resign the game for { $points }
key-resign-match = Resign the whole match
resigned = 🏳 You have resigned.
game-won = <b>{ $name } wins { $points } { $points ->
        [one] point
       *[other] points
    }.</b>
game-margin = { $margin ->
   *[1] { $variant ->
       *[short] A single win.
        [long] Oin.
    }
    [2] { $variant ->
       *[short] A gammon!
        [long] Mars!
    }
    [3] { $variant ->
       *[short] A backgammon!
        [long] Koks!
    }
}
game-ending = { $ending ->
    [dropped] { $name } dropped the double.
   *[resigned] { $name } resigned.
    [left] { $name } resigned the match.
    [timed-out] { $name } ran out of time.
    [claimed] { $name } did not move for 7 days.
    [overdue] The round's deadline has passed, and { $name } had used more of the time.
}
match-won = 🏆 <b>{ $name } wins the match!</b>
match-score = { $first } <b>{ $score }</b> { $second }, to { $length }
running-score = You and { $name } so far: <b>{ $mine } : { $theirs }</b> in { $kind ->
   *[games] single games
    [matches] matches
}
called-off = <b>The game is called off.</b> Nobody wins or loses.
bout-called-off = <b>The match is called off.</b> Ratings and the season stay as they are.
listed-won = Won { $score }
listed-lost = Lost { $score }
invite-made =
    <b>Your invite</b>
    { $terms }

    { $link }

    Send it to a friend. It works once, within 7 days. Your board appears here when they accept.
invite-share = Play with me! { $terms }
invite-received =
    🎲 <b>{ $name }</b> invites you to play.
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
} You can make your own with /play.
invite-unknown = This invite link is not valid. It may have been cut short: ask for it again, or make your own with /play.
invite-own = This is your own invite. It is for a friend to accept.
invite-not-yours = Only the one who made this invite can withdraw it.
invite-withdrawn = The invite is withdrawn.
entry-invite = ✉️ Invite · { $terms }
statistics-rivalry = { $name }: won { $won }, lost { $lost }, points { $points }
statistics-dice = <b>The dice</b>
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
invite-for-another = This challenge is for somebody else. You can make your own with /play.
