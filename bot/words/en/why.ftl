## Why one choice beats another: the principle, the fact that makes it apply, and the price.

principle = __{ $principle ->
   *[hit] Hit a lone checker, a blot, when that sets the opponent back.
    [attack] Attack a lone checker in your home.
    [needless-hit] Do not hit when you risk more than you gain.
    [safety] Give the opponent as few chances to hit as you can.
    [bold-or-safe] Be bold with the better home board, and safe with the worse.
    [clear-from-rear] On the way home, clear your points from the rear.
    [make-points] Make good points and keep them, the 5-point above all.
    [prime] Build a prime: points in a row are hard to jump.
    [builders] Spread your spare checkers, ready to make new points.
    [no-burying] Do not bury checkers deep in your home.
    [anchor] Hold an anchor: two checkers together at the opponent's home cannot be hit.
    [back-checkers] Get your back checkers moving before they are shut in.
    [race-when-ahead] When you lead the race, run rather than fight.
    [keep-contact] When you trail in the race, stay back and wait for a shot.
    [leave-head] Take a checker off the head every turn while you can.
    [take-points] Take points in front of the opponent's head.
    [guard-head] Hold points in front of your own head.
    [way-through] Keep a way through: points to land on, a roll apart.
    [block] Stand in the opponent's way, best of all with points in a row.
    [spare-moves] Keep spare moves, so that your block can wait.
    [playable-dice] Keep every number playable, the sixes most.
    [stragglers] Bring your rear checkers out while the way is open.
    [bring-home] Bring checkers to the edge of home, not deep.
    [bear-off] When you can take a checker off, take it off.
    [save-mars] When a { $variant ->
       *[short] gammon
        [long] mars
    } threatens, hurry home and take a checker off.
    [double] Double in time: the best moment soon passes.
    [wait] Do not double too early: it hands the cube to the opponent.
    [too-good] Do not double when playing on is worth more than a drop.
    [take] Take a double even from behind, if you win often enough.
    [drop] Drop a double when you win too seldom for twice the stake.
}__

## In a fact, $worse and $best are the counts after the two plays, and $play names the worse one.

why-play = { $whose ->
    [own] your play
    [other] the play made
   *[foil] the other play
}
why-fact = { $kind ->
   *[hit] There is one on { $point }. The opponent loses { $best } pips of the race after the best play, and { $worse ->
        [0] none
       *[other] only { $worse }
    } after { $play }.
    [shut-out] With { $mine } home points closed, a checker hit on { $point } stays on the bar with { $theirs } rolls of 36.
    [anchor-denied] The opponent wants an anchor on { $point }, and makes it with { $worse } of 36 rolls after { $play }, but with { $best ->
        [0] none
       *[other] only { $best }
    } after the hit.
    [tempo] After a hit on { $point } the opponent must enter first, and makes a new point with { $best ->
        [0] none
       *[other] only { $best }
    } of 36 rolls; after { $play }, with { $worse }.
    [risky-hit] After { $play } the opponent hits back with { $worse } of 36 rolls; after the best play, with { $best ->
        [0] none
       *[other] { $best }
    }.
    [shots] After { $play } the opponent hits with { $worse } of 36 rolls; after the best play, with { $best ->
        [0] none
       *[other] { $best }
    }.
    [blots] The opponent has { $theirs } home points, so any hit hurts. Lone checkers in their path: { $worse } after { $play }, { $best } after the best play.
    [next-blots] Look a turn ahead: after { $play }, { $worse } of the next 36 rolls must leave a blot; after the best play, { $best ->
        [0] none
       *[other] { $best }
    }.
    [worse-board] The opponent has the better board, { $theirs } points against { $mine }, and hits with { $worse } of 36 rolls after { $play }; after the best play, with { $best ->
        [0] none
       *[other] { $best }
    }.
    [better-board] With { $mine } home points against the opponent's { $theirs }, a fight is welcome: the best play accepts { $best } hitting rolls of 36, against { $worse } after { $play }.
    [rear-point] Point { $point } only gets harder to clear: after { $play }, { $worse } of the next 36 rolls must leave a blot; after the best play, { $best ->
        [0] none
       *[other] { $best }
    }.
    [point-made] Point { $point } can be made now, and { $theirs ->
        [1] an opposing checker has
       *[other] { $theirs } opposing checkers have
    } yet to get past it.
    [point-kept] Point { $point } is still at work: { $theirs ->
        [1] an opposing checker has
       *[other] { $theirs } opposing checkers have
    } yet to get past it.
    [home-board] A later hit is worth most with a strong home. Points closed there: { $best } after the best play, { $worse } after { $play }.
    [prime] The opponent has { $theirs ->
        [1] a checker
       *[other] { $theirs } checkers
    } behind the wall, which is { $best } points long after the best play, and { $worse } after { $play }.
    [builders] After the best play, { $best } of the next 36 rolls make a new point; after { $play }, { $worse ->
        [0] none
       *[other] only { $worse }
    }.
    [buried] Checkers on the two deepest points can hardly block or hit again: { $worse } { $worse ->
        [1] stands
       *[other] stand
    } there after { $play }, and { $best ->
        [0] none
       *[other] { $best }
    } after the best play.
    [anchor-made] One can be made on { $point } now, and the opponent has { $theirs } checkers near enough to attack lone ones.
    [anchor-kept] It is too early to leave the one on { $point }: the opponent has { $theirs } checkers near enough to attack lone ones.
    [step-up] A checker on { $point } already finds { $theirs } of the six numbers on a die blocked.
    [run] The lead is { $gap } pips: { $mine } to go, against the opponent's { $theirs }. Checkers still at the back: { $best } after the best play, { $worse } after { $play }.
    [break-contact] The lead is { $gap } pips: { $mine } to go, against the opponent's { $theirs }. After the best play nothing can be hit any more.
    [stay] The opponent leads by { $gap } pips, with { $theirs } to go against { $mine }. Opposing checkers that must still get past: { $best } after the best play, { $worse } after { $play }.
    [head] Only one may leave in a turn, and { $worse } are still there after { $play }.
    [exit-taken] The opponent still has { $theirs } checkers there, and point { $point } is one of their six ways out. Ways closed: { $best } after the best play, { $worse } after { $play }.
    [exit-in-reach] The opponent still has { $theirs } checkers there. After the best play, { $best } of the next 36 rolls take one of their ways out; after { $play }, { $worse ->
        [0] none
       *[other] only { $worse }
    }.
    [exit-guarded] { $mine } checkers have yet to leave it, and point { $point } is one of their six ways out. Ways secured: { $best } after the best play, { $worse } after { $play }.
    [gap] Point { $point } is the gap in the opponent's wall. After { $play } they may fill it and have { $worse } in a row, with { $mine ->
        [1] a checker
       *[other] { $mine } checkers
    } still to get past.
    [landing] { $mine } checkers have yet to come past point { $point }, and after { $play } the opponent may take it.
    [block] The opponent has { $theirs ->
        [1] a checker
       *[other] { $theirs } checkers
    } behind the block, which is { $best } points long after the best play, and { $worse } after { $play }.
    [blocked-rolls] After the best play the opponent cannot play { $best } of 36 rolls in full; after { $play }, { $worse ->
        [0] every roll plays
       *[other] only { $worse }
    }.
    [obstacle] The opponent has { $theirs ->
        [1] a checker
       *[other] { $theirs } checkers
    } within one die of point { $point }, which is open after { $play }.
    [their-steps] The opponent can be left short of { $theirs ->
        [4] fours
        [5] fives
       *[6] sixes
    }. They have { $best } to play after the best play, and { $worse } after { $play }.
    [spare-pips] The block of { $mine } points lasts only while there is something else to move. Pips to spare: { $best } after the best play, { $worse } after { $play }.
    [wasted-rolls] After { $play }, { $worse } of the next 36 rolls cannot be played in full; after the best play, { $best ->
        [0] all can
       *[other] { $best }
    }.
    [sixes] Sixes are running out. Left to play: { $best } after the best play, { $worse } after { $play }.
    [fives] Fives are running out. Left to play: { $best } after the best play, { $worse } after { $play }.
    [straggler] From point { $point }, { $theirs } of the six numbers on a die are already blocked, and after { $play } { $worse ->
        [1] a checker is
       *[other] { $worse } checkers are
    } still there.
    [pips-to-home] Pips played inside the home bring nobody in. Still needed to get all home: { $best } after the best play, { $worse } after { $play }.
    [checkers-home] Bearing off begins only when all are home. Still outside: { $best } after the best play, { $worse } after { $play }.
    [checkers-off] Each checker needs a die of its own. Left to bear off: { $best } after the best play, { $worse } after { $play }.
    [mars-pips] The opponent has { $theirs } left to bear off. Pips still needed to get all home: { $best } after the best play, { $worse } after { $play }.
    [mars-home] The opponent has { $theirs } left to bear off. Checkers not yet home: { $best } after the best play, { $worse } after { $play }.
    [mars-off] One is enough, and it can come off now. The opponent has { $theirs } left.
}

## The price

why-price = { $whose ->
    [own] Your play
    [other] The play made
   *[foil] The other play
} { $price }.
why-cost = { $currency ->
   *[wins] costs { $whose ->
        [own] you { $change }
       *[other] { $change }
    } of wins
    [marses-won] cuts the chance of winning a { $variant ->
       *[short] gammon
        [long] mars
    } from { $best } to { $worse }
    [marses-lost] raises the risk of losing a { $variant ->
       *[short] gammon
        [long] mars
    } from { $best } to { $worse }
}
why-and = { $first } and { $last }
why-worth = { $whose ->
    [foil] The other choice would be
   *[made] The mistake is
} as costly as giving away { $change } of wins.
why-compare = Compare: { $play }

## The cube

why-take = { $side ->
    [taker] A take
   *[doubler] After a take the opponent
} wins { $win }% of games{ $mars ->
    [0] { "" }
   *[other] , and loses { $mars }% by a { $variant ->
       *[short] gammon
        [long] mars
    }
}.
why-needed = { $length ->
    [0] Here
   *[other] At this score
} a take needs about { $needed }% of wins.
why-free-double = The opponent wins the match with this game anyway, so a double risks nothing.
why-exchange = { $outlook ->
   *[drops] After one more roll each it is too late about { $share }% of the time: the opponent drops, and pays only the single stake.
    [seldom] After one more roll each a double would still be taken { $share ->
        [100] nearly always
       *[other] about { $share }% of the time
    }, so there is no hurry.
    [takes] So the opponent should drop now, but after one more roll each could take about { $share }% of the time.
    [spread] After one more roll each, the taker usually wins between { $low }% and { $high }%.
}

## The rolls

why-rolls = Most of the difference lies in { $count } of { $whose ->
    [own] your own 36 next rolls
    [mover] the same side's 36 next rolls
   *[replies] the opponent's 36 replies
}: { $rolls }.
why-rolls-wins = With those, the best play wins { $best } of games, and the other { $worse }.
why-any = any { $die }
why-cube-rolls = The doubler's { $ends ->
   *[best] best
    [worst] worst
} rolls are { $rolls }.
key-rolls = 🎲 Key rolls
key-rolls-title = Key rolls
key-roll = { $after ->
    [worse] 🟠 After { $play }:{ " " }
    [best] 🟢 After { $play }:{ " " }
   *[none] { "" }
}{ $roller } rolls { $dice } → { $reply }. That leaves { $decider } with { $win } of wins{ $currency ->
    [marses-won] , { $mars } by a { $variant ->
       *[short] gammon
        [long] mars
    }
    [marses-lost] , and a { $mars } risk of a { $variant ->
       *[short] gammon
        [long] mars
    }
   *[wins] { "" }
}.
key-rolls-standing = ~The board is shown before the opponent's reply. The chances allow for every reply.~
key-after = { $after ->
    [worse] The same roll after the worse play
   *[best] The same roll after the best play
}

## At a table

hint = 💡 Best: { $choice }
hint-counts-not = ~This decision will not count towards your PR.~
tutor-warning = 🎓 __Wait: { $move } is a blunder.__
tutor-asks = Would you like to think again? The review will count your first choice.
