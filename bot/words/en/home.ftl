## The bot's profile: 512 characters at most, and 120

description =
    Long nardy and backgammon, with the computer, with a friend, or with an opponent whom I find for you.

    Every game is reviewed move by move, and a coach shows what costs you most. You can check every roll yourself. In a group I run seasons and tournaments.
short-description = Long nardy and backgammon with friends or the computer. Dice you can check, and a review of every game.

## The two menus

key-learn = 📚 Learn
key-me = 👤 Me
learn-menu = __What shall we work on?__
own-menu = __Your games and settings__
key-statistics = Statistics
key-rating = Rating
key-feedback = Send an idea
key-send = Send

## The people whom one has played

key-contacts = My opponents
key-invite = Invite a friend
contacts =
    __Your opponents__
    Your wins come first. Tap a name to challenge them on the terms of your last game.
no-contacts = Whoever plays you by an invite appears here, with your score and a button for the next game.
contact-games = games { $won } : { $lost }
challenge-sent =
    __You have challenged { $name }__
    { $terms }
    The game begins when they accept, within 7 days.
takes-no-challenges = This player does not take challenges now. You can still send them an invite.
too-many-challenges = Your last { $most } challenges to this player led to no game. Send them an invite, or wait for a challenge of theirs.
key-refuse-challenges = No more challenges
refuse-whose = Whose challenges would you rather not get?
key-refuse-one = From { $name }
key-refuse-all = From anybody
refused-one = { $name } cannot challenge you again, unless you two play by an invite.
refused-all = Nobody can challenge you now. The settings can turn that back on.
app-challenge = Challenge
app-challenges-you = Challenges you

## The phone's home screen

icon-offer =
    Add Nardy to your home screen?
    The board will then be one tap away.
key-add-icon = Add
key-no-icon = No, thanks
