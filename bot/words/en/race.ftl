## Finishing a race

told-automatic = { $who } { $dice }: { $play } (automatic)
key-race = Auto-finish
key-finish-race = Finish for me
key-play-by-hand = I'll move myself
race-question = The checkers have passed each other. Shall I make your plays to the end of this game? I go by a rule of thumb, not by the engine: home first, then as many off as possible. These plays do not count towards your PR.
race-is-seen = Your opponent will see that they are automatic.
race-keeps-cube = The cube stays in your hands.
no-race = Only a race can be finished automatically, once the checkers have passed each other.
race-goes-on = Your remaining plays in this game are automatic. The board's menu can stop that.
key-stop-race = Stop Auto-finish
race-by-hand = You make your own plays again.
played-automatically = This play was made automatically, so it does not count.
