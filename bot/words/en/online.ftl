## Ratings

ratings = 📈 Rating: { $ratings }
top-title = The best players
top-rating = Rating
top-experience = Exp.
top-empty = Nobody is on this list yet.
top-own = Your rating is __{ $rating }__, with experience { $experience }.
top-unrated = You start at __1500__. Games with an opponent whom I find for you are rated, and so are games in a group.
top-place = Your place: __{ $place }__.
top-unlisted = You stay off the list. Your opponents still see your rating.
key-unlist-me = Hide me
key-list-me = List me
rated = rated

## Finding an opponent

key-find = 🌍 Find an opponent
key-pick-game = { $game } ⇄
searching =
    🔎 __Looking for an opponent__
    { $terms }
search-alone = Nobody else is looking right now.
search-widening = Somebody else is looking, but your ratings are far apart. The search widens as you wait.
search-resumed = That opponent did not sit down after all.
search-goes-on = I'll look for { $minutes } more { $minutes ->
        [one] minute
       *[other] minutes
    }, and call you when somebody comes. They will see your first name and your rating.
search-asked =
    🔔 __An opponent is here. Are you ready?__
    { $terms }

    You have { $seconds } s to answer.
search-held =
    ⏳ __An opponent is found__
    { $terms }

    They have waited a while, so I am asking if they are still here. That takes under a minute.
search-ended = { $ending ->
   *[found] ✅ An opponent is found.
    [cancelled] The search is stopped.
    [expired] Nobody came in ten minutes, so I have stopped looking.
    [missed] An opponent came, but you did not answer in time, so I have stopped looking.
    [busy] An opponent came, but you have too many games running. Finish or resign one first%%: /games%%.
}
key-ready = ✅ Ready
key-stop-search = Cancel the search
key-search-again = 🌍 Search again
key-search-instead = { $variant ->
   *[short] Look for backgammon instead
    [long] Look for long nardy instead
}
key-play-meanwhile = 🤖 Play the computer meanwhile
key-new-opponent = New opponent
not-searching = That search is over.%% /games has your games, and /play starts a new one.%%
nobody-waits = That opponent has gone. I am still looking.
playing-online = You are already playing an opponent whom I found. Finish that game first%%: /games%%.
online-terms-are-fixed = Everybody online plays on the same terms, so that anybody can meet anybody: { $terms }. Send `/play short online` or `/play long online`. For other terms, invite a friend.
online-is-private = To find an opponent online, write to me in private. Here, /play alone invites the group.
key-avoid = 🚫 Never meet again
key-stop-avoiding = Undo
avoided = I will never pair you with __{ $name }__ again, or pass on what they say. They are not told.
not-avoided = You may meet __{ $name }__ again.

## Table talk

phrase = { $phrase ->
   *[good-luck] Good luck!
    [nice-roll] Nice roll!
    [thanks] Thanks!
    [good-game] Good game!
}
phrase-heard = 💬 __{ $name }__: { $phrase }
phrase-said = You say: { $phrase }
key-mute = 🔇 Mute
talk-muted = 🔇 Table talk is off in all your games.%% /settings turns it on again.%%
talked-too-soon = One phrase in { $seconds } seconds, please.
talked-too-much = You have said { $most } phrases in this game, which is the limit.

## Challenges

inline-title = { $variant ->
   *[short] Invite to backgammon
    [long] Invite to long nardy
}
challenge =
    🎲 __{ $name }__ challenges { $guest }.
    { $terms }
challenge-in-group = It is rated. You play in your private chats with me, and the group watches.
challenge-one = A challenge is for one member. Mention one, or nobody to invite everybody.
challenge-self = You can't challenge yourself. Mention another member, or reply to their message.
challenge-anonymous = You are writing anonymously, and a challenge needs a player. Please send it in your own name.
