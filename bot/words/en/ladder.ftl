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
