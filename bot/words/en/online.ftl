## Ratings

ratings = 📈 Rating: { $ratings }
top-title = The best players
top-rating = Rating
top-experience = Exp.
top-empty = Nobody is on this list yet.
top-own = Your rating is <b>{ $rating }</b>, with experience { $experience }.
top-unrated = You start at <b>1500</b>. Games with an opponent whom I find for you are rated, and so are games in a group.
top-place = Your place: <b>{ $place }</b>.
top-unlisted = You stay off the list. Your opponents still see your rating.
top-which-game = There is a list for each game: <code>/top short</code> and <code>/top long</code>.
key-unlist-me = Hide me
key-list-me = List me
