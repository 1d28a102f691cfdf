## The touch board

key-open-app = 👆 { $place ->
   *[table] Touch board
    [home] Open the board
    [tournament] Open the live view
    [review] Go through it on the board
    [exercise] Answer on the board
    [analysis] Open on the board
    [editor] Set one up on the board
}
app-label = { $label ->
   *[title] Nardy
    [home] My games
    [menu] Menu
    [mute] Turn sound off
    [unmute] Turn sound on
    [turn] Rotate the board
    [fill] Full screen
    [shrink] Leave full screen
    [close] Close
    [copied] Copied
    [reopen] Use it here
    [connecting] Connecting…
    [offline] No connection. Trying again…
    [sending] Sending your move…
    [pips] Pips
    [score] Score
    [point] Point
    [bar] Bar
    [tray] Borne off
    [dice] Dice
    [cube] Cube
    [finish] Tap the dice or press Done
    [empty] empty
    [no-script] The board could not be loaded. Close it and open it again.
    [running] Continue
    [finished] Latest games
    [play] Play
    [learn] Learn
    [me] Me
    [new-game] New game
    [contacts] Play again
    [talk] Say something
    [previous] Previous move
    [next] Next move
    [moves] Moves
    [chances] Winning chances through the game
    [next-mistake] Next mistake
    [erase] Remove
    [clear] Clear the board
    [reset] Starting position
    [swap] Swap the sides
    [onward] Next
    [none-left] All 15 are on the board. Drag one, or remove one first.
    [checking] Fair dice
    [fingerprint] Fingerprint
    [fingerprint-note] This is the seal: only that secret fits it. The same one is in your chat.
    [by-hand] Check it yourself
    [secret] Secret
    [your-number] Mix a number of your own into the next rolls
    [set] Set
    [roll-count] Roll
    [computed] Computed here
    [played] Played
    [rolls-agree] Every roll agrees with the secret.
    [rolls-differ] Some rolls do not agree with the secret.
    [secret-fits] The secret leads to the fingerprint.
    [secret-differs] The secret does not lead to the fingerprint.
    [number-used] Rolls made with this device's number:
    [number-unused] None of these rolls was made with a number from this device.
    [number-missing] Some rolls were made without this device's number. That is right only if you set another, in the chat or on another device.
    [recipe] Your device has computed this itself. A roll is the first two digits from 1 to 6 in the SHA-256 of a line like this:
}
app-dismissed = { $reason ->
   *[FORGED] I can't tell who you are. Open the board by its button in the chat with the bot.
    [EXPIRED] This page was opened over a week ago. Close it, and open it again from the chat.
    [JUNK] The server did not understand this page. Close it, and open it again from the chat.
    [REPLACED] The board is open in too many other windows, so this one has stopped.
    [FORGOTTEN] You have asked to be forgotten, so there is nothing to show.
    [FLOOD] That was too fast for me. Trying again in a moment…
    [SILENT] The connection is too slow. Trying again…
    [OUTDATED] Updating the board…
}
app-cannot-show = { $screen ->
    [home] I could not list your games here. They are safe, and /games in the chat has them.
   *[other] I could not show that here. Please try it in the chat.
}
app-how-to-move = Drag a checker, or tap it and then a lit point.
app-invite = Your invite
app-talk = Say something
app-puzzle = Today's puzzle
app-call-ready = An opponent is here. Tap if you are ready
app-call-move = Your move: { $table }
app-call-clock = Your clock is running: { $table }
app-pairing-due = Ready?
app-pairing-waiting = Waiting
