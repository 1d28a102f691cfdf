## The course of long nardy. Each task has what is asked, and what is said once it is done.
## $p1 is the reader's number for the head, and $p24 for the last point.

lesson-long-moving = { $part ->
   *[title] How checkers move
    [idea] Your checkers are the light ones. They go from the head, point { $p1 }, round to your home, { $p19 } to { $p24 }. Each die moves one checker that many points.
    [ask-1] You rolled 5 and 3. Move one checker from the head with both dice, to { $p9 }. Then press Done.
    [done-1] Five points and three more. The opponent starts from { $p13 }, and goes the same way round.
    [ask-2] The dice may move two different checkers. Play the five from { $p9 }, and the two from { $p4 }.
    [done-2] Each die is a move of its own, and you choose the checker for it.
    [ask-3] A double is played four times. With 2-2, take the checker on { $p6 } all the way to { $p14 }.
    [done-3] Four twos. You may also share them among several checkers.
    [ask-4] You cannot land on an opposing checker. Move from { $p10 } with the die that allows it, and from { $p5 } with the other.
    [done-4] The six from { $p10 } would land on { $p16 }, which is taken. One checker closes a point, and nothing is ever hit.
}

lesson-long-head = { $part ->
   *[title] One from the head
    [idea] The stack from which your checkers start is the head. Only one checker a turn may leave it.
    [ask-1] Take a checker from the head, and then play the other die as the rule allows.
    [done-1] The other die may move the same checker on, or one that is out already, but not a second from the head.
    [ask-2] Even a double takes only one. Start from the head, and play all four threes.
    [done-2] One checker leaves the head, and the other threes are played by checkers that are out.
    [ask-3] There is one exception: on your first turn, 3-3, 4-4 and 6-6 let two leave. Play your 6-6.
    [done-3] Two checkers go to { $p7 }. The opponent's head on { $p13 } stops them there, so the other two sixes are lost.
}

lesson-long-block = { $part ->
   *[title] Six in a row
    [idea] You may hold six points in a row only if an opposing checker is already past them. Walling in all fifteen is forbidden.
    [ask-1] You hold { $p1 } to { $p5 }, and nobody has passed. Move one checker from the head and one from { $p10 }, without making a sixth point.
    [done-1] The five from the head would take { $p6 }. That is forbidden, even for a moment in the middle of a turn.
    [ask-2] Now an opposing checker is past, on { $p8 }. Make the sixth point from the head, and play the two from { $p10 }.
    [done-2] This block is allowed, and no roll can jump it.
    [ask-3] The row goes on round the corner: you hold { $p23 }, { $p24 }, { $p1 }, { $p2 } and { $p3 }. Move one checker from the head and one from { $p18 }, without making a sixth point.
    [done-3] The row is counted along the opponent's way, so either { $p22 } or { $p4 } would be the sixth point.
}

lesson-long-dice = { $part ->
   *[title] Play both dice
    [idea] You must play both dice if there is any way to, even when it hurts. If you can play either but not both, play the larger.
    [ask-1] Your six is blocked for now. Find the way to play both dice.
    [done-1] First the 1 to { $p11 }, and from there the six. Playing the 1 anywhere else would waste the six, so that is not allowed.
    [ask-2] Only one of the dice can be played here. Play the right one.
    [done-2] Either die could move the checker from { $p8 }, but { $p19 } is closed, so not both. Then the larger must be played.
    [ask-3] A double is played as many times as it can be. Play all the fives that you can.
    [done-3] Point { $p14 } is closed and nothing else has room for a five, so the other two fives are lost.
}

lesson-long-bearing-off = { $part ->
   *[title] Bearing off
    [idea] Once all your checkers are home, on points { $p19 } to { $p24 }, you take them off the board. The first to bear off all 15 wins.
    [ask-1] A six takes a checker off { $p19 }, a five off { $p20 }, and so on to a 1 off { $p24 }. Bear off two checkers.
    [done-1] The six takes one off { $p19 }, and the four another off { $p21 }. You may move inside your home instead, but taking checkers off is usually faster.
    [ask-2] One checker is not home yet. Bring it in with one die, and bear off a checker with the other.
    [done-2] You may bear off as soon as the last checker is home, even in the middle of a turn.
    [ask-3] A die that is larger than you need takes off your rearmost checker. Bear off two.
    [done-3] Points { $p19 } and { $p20 } are empty, so both dice take a checker off { $p21 }.
    [ask-4] The four's point, { $p21 }, is empty, but checkers stand behind it, so the four must be moved. Move it, and bear off with the 1.
    [done-4] While a checker stands further back, a large die cannot take off one that is nearer the edge.
}

lesson-long-mars = { $part ->
   *[title] The mars
    [idea] A win is worth 1 point. It is a mars, worth 2, if the loser has not borne off a single checker.
    [ask-1] The opponent has borne off nothing. Finish the game now.
    [done-1] That is a mars: 2 points for you.
    [ask-2] Now you are the one who loses next turn. Save the mars: get one checker off.
    [done-2] The six brings the last checker home, and the two takes one off. You lose 1 point instead of 2.
    [ask-3] You will probably get only one more turn. Waste nothing: bring both checkers home.
    [done-3] Both stop on { $p19 }, the very edge of home, and your next roll can take a checker off.
}

lesson-long-cube = { $part ->
   *[title] The doubling cube
    [idea] In a game with the cube you may double the stake before you roll. The opponent then drops and loses 1 point, or takes and plays on for 2.
    [ask-1] Pips count the way left to go: you have 66 against 74, and win over three games in four. Double, or just roll?
    [done-1] Double from about 70% of wins: you are likely to win, so play for more.
    [ask-2] The race is level, 88 against 88, and it is your roll. Double, or just roll?
    [done-2] It is too early: you win only about 6 games in 10, and after a take only the opponent may double next.
    [ask-3] The opponent doubles. You have 94 pips to go against 88, and still win about 3 games in 10. Take, or drop?
    [done-3] Take with a quarter of the wins or more. Four drops cost 4 points, and so do three losses and one win at double stakes.
    [ask-4] The opponent doubles. You have 106 pips to go against 88, and win about 1 game in 8. Take, or drop?
    [done-4] That is far less than a quarter. Give up 1 point rather than lose 2 nearly every time.
}

lesson-long-leaving = { $part ->
   *[title] Leave the head
    [idea] Take a checker from the head on every turn that you can. Only one may leave a turn, and those left for later get walled in.
    [ask-1] You could play this roll with the checkers that are out. Find a way to take one from the head instead.
    [done-1] Each checker on the head needs a turn of its own to leave, and there are twelve more. Do not miss one.
    [ask-2] The two from the head is blocked. Get a checker out all the same.
    [done-2] The 1 goes first, and then the two. Now you also hold { $p4 }, next to your head.
    [ask-3] Use a checker from the head to take the next point after those that you hold.
    [done-3] Points in front of your own head are your way out, and the opponent has to get past them.
    [ask-4] The opponent is closing the points in front of your head. Play both dice with one of the last two there.
    [done-4] Few numbers still get a checker off the head, so use each one that comes.
}

lesson-long-points = { $part ->
   *[title] Take points at their head
    [idea] Take the points in front of the opponent's head, from { $p14 } on. Each one that you hold stops one number from leaving that head.
    [ask-1] Take the point right next to the opponent's head, and play the other die from your own head.
    [done-1] While you hold { $p14 }, the opponent cannot leave the head with a 1.
    [ask-2] Take a point in front of the opponent's head, and bring a new checker out with the other die.
    [done-2] Point { $p15 } takes away the opponent's twos from the head.
    [ask-3] Do both again: a point by the opponent's head, and a checker from your own.
    [done-3] Point { $p16 } takes away the threes. Such points go to whoever gets there first.
    [ask-4] Three checkers on { $p9 } hold just one point. Put one of them in front of the opponent's head, and do not forget your own head.
    [done-4] One checker is enough to hold a point, so spread them out.
}

lesson-long-way = { $part ->
   *[title] Keep a way through
    [idea] The opponent will take points on your way. Hold points of your own a die apart, as stepping stones, so that your checkers can get through.
    [ask-1] You hold nothing between { $p4 } and { $p17 }. Take a checker from the head as far as it goes, to make a stepping stone.
    [done-1] From { $p12 } a five reaches your point on { $p17 }, past the opponent's head.
    [ask-2] Your way past the opponent's row is { $p17 }. Take the point that is a six away from it, and play the other die from the head.
    [done-2] Now you have a road: fives lead from the head to { $p6 } and on to { $p11 }, and a six from there to { $p17 }.
    [ask-3] The opponent holds five in a row, { $p13 } to { $p17 }. Get a checker to the only point from which you can jump them, and take one from the head.
    [done-3] Only a six from { $p12 } gets over. If the opponent took that point, you would be shut in.
}

lesson-long-building = { $part ->
   *[title] Build a block
    [idea] Points in a row make a block, and the longer it is, the fewer rolls jump it. Keep spare moves elsewhere, so that you need not break it.
    [ask-1] Fill the gap in your row from the head, and take a point by the opponent's head with the other die.
    [done-1] You hold five in a row, { $p1 } to { $p5 }, and fourteen opposing checkers have yet to pass them.
    [ask-2] You hold four points in front of the opponent's head. Make it five.
    [done-2] Eight checkers are still on that head, and only a six lets one out.
    [ask-3] Your block is { $p3 } to { $p7 }. Keep all of it, and play both dice with the one checker that it can spare.
    [done-3] One checker holds a point, so the second one on { $p6 } was free to go. The block stands for another turn.
}

lesson-long-playable = { $part ->
   *[title] Keep your sixes
    [idea] A number that you cannot play is lost, and leaves your checkers behind. Keep a move for every number, and for sixes most of all.
    [ask-1] You have no six to play, since { $p7 } and { $p18 } are taken. Use the 1 to get a six back, and play the three in your home.
    [done-1] From { $p2 } a six reaches { $p8 }, so your next six is not lost.
    [ask-2] Your only six is from { $p2 }. Play it, and use the 1 so that you have a six next turn too.
    [done-2] A checker from the head takes its place on { $p2 }. That keeps your sixes, and your way out.
    [ask-3] No die takes your last checker over the block from where it stands. Only the two can be played: make it count.
    [done-3] At the edge of the block, on { $p8 }, a five or a six gets it out.
}

lesson-long-home = { $part ->
   *[title] To the edge of home
    [idea] You cannot bear off until every checker is home. So bring each one just inside, and do not spend dice on moving deeper.
    [ask-1] One checker is still outside. Bring it home.
    [done-1] It takes both dice, but next turn you can start to bear off.
    [ask-2] Three checkers are outside. Bring two of them home, no deeper than you must.
    [done-2] Each die brings in a checker, and only one is left outside.
    [ask-3] Bring the last checker no deeper than it has to go, and put the other die to better use.
    [done-3] The four reaches the edge of home exactly, and the 1 already takes a checker off.
}
