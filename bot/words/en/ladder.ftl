## The ladder of opponents who err as people do

rung = { $pr ->
    [25] Beginner
    [20] Amateur
    [16] Regular
    [13] Club player
    [10] Veteran
    [7] Expert
    [4] Pro
    [2] Champion
   *[other] PR { $pr }
}
my-level = My level
my-level-explained = The computer matches your latest games, and never changes its strength during a game or match.
rung-explained = The computer errs as people do, and never changes its strength during a game or match.
level-list =
    __How strong should the computer be?__
    My level picks one of the eight rungs by your latest games. Each rung errs as people do: the lower its PR, the fewer its errors. It keeps its strength to the end of the game or match, whoever is ahead.
    The last four play like machines, from Easy's random moves to Master's near-perfect ones.
my-level-computer = Bot at your level
standing-equal = Your level now: { $rung }
standing-beaten = Highest rung beaten without help: { $rung }
standing-none-beaten = none yet
pr-out-of-range = There is no level “{ $word }”. The computer plays at any whole PR from { $least } to { $most }, and lower is stronger. Try `/play pr10`.
app-play-on-equal = Play on at my level
strength-is-fixed = The computer plays at PR { $pr } from the first move to the last, whoever is ahead, and knows no roll in advance.
