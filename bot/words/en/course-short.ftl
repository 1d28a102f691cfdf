## The course of backgammon. Each task has what is asked, and what is said once it is done.

lesson-short-moving = { $part ->
   *[title] How checkers move
    [idea] Your checkers are the light ones. They go from point 24 down to your home, points 6 to 1. Each die moves one checker that many points.
    [ask-1] You rolled 5 and 3. Move one checker from 13 to 8, and another from 13 to 10. Then press Done.
    [done-1] Each die is a move of its own: five points for one checker, and three for another.
    [ask-2] One checker may use both dice. Take a checker from 24 all the way to 13.
    [done-2] It goes six points to 18, and then five more to 13.
    [ask-3] A double is played four times. With 2-2, move four checkers from 13 to 11.
    [done-3] Four twos. You may share them among your checkers as you like.
    [ask-4] You cannot land where the opponent has two or more checkers. Move from 24 with the die that allows it, and from 13 with the other.
    [done-4] The five from 24 would land on 19, which is closed. So that checker takes the four.
}

lesson-short-hitting = { $part ->
   *[title] Hitting and the bar
    [idea] A lone checker is a blot. Land on an opposing blot, and it goes to the bar in the middle of the board, to start its way again.
    [ask-1] The opponent has a blot on 9. Hit it with a checker from 13, using both dice.
    [done-1] The blot goes to the bar, and loses all the way that it had come.
    [ask-2] A checker also hits in passing. Hit both blots, on 11 and on 7, with one checker.
    [done-2] The two hits on 11, and the four goes on to hit on 7.
    [ask-3] Now you are on the bar, and must enter first: a 1 enters on 24, a 6 on 19. Enter, then play the other die from 13.
    [done-3] Point 19 is closed, so the six cannot enter. The three enters on 22.
    [ask-4] Two of your checkers are on the bar. Nothing else may move until both are in, so bring them in.
    [done-4] The five even hits a blot as it enters. Had both points been closed, you would have lost your turn.
}

lesson-short-dice = { $part ->
   *[title] Play both dice
    [idea] You must play both dice if there is any way to, even when it hurts. If you can play either but not both, play the larger.
    [ask-1] Your six is blocked for now. Find the way to play both dice.
    [done-1] First the 1 to 23, and from there the six. Playing the 1 anywhere else would waste the six, so that is not allowed.
    [ask-2] Only one of the dice can be played here. Play the right one.
    [done-2] Either die could move the checker from 24, but 13 is closed, so not both. Then the larger must be played.
    [ask-3] A double is played as many times as it can be. Play all the fives that you can.
    [done-3] Point 14 is closed and nothing else has room for a five, so the other two fives are lost.
}

lesson-short-bearing-off = { $part ->
   *[title] Bearing off
    [idea] Once all your checkers are home, on points 6 to 1, you take them off the board. The first to bear off all 15 wins.
    [ask-1] A die takes a checker off the point with its number. Bear off two checkers.
    [done-1] The six takes one off 6, and the four another off 4. You may move inside your home instead, but taking checkers off is usually faster.
    [ask-2] One checker is not home yet. Bring it in with one die, and bear off a checker with the other.
    [done-2] You may bear off as soon as the last checker is home, even in the middle of a turn.
    [ask-3] A die that is larger than you need takes a checker off your highest point. Bear off two.
    [done-3] Points 6 and 5 are empty, so both dice take a checker off 4.
    [ask-4] Point 4 is empty, but checkers stand higher, so the four must be moved. Move it, and bear off a checker with the 1.
    [done-4] While a checker stands on a higher point, a die cannot take one off a lower point.
    [ask-5] Waste nothing on the way in. Bring the last checker no deeper than it has to go, and put the other die to better use.
    [done-5] The four reaches the edge of home exactly, and the 1 already takes a checker off.
}

lesson-short-mars = { $part ->
   *[title] The gammon
    [idea] A win is worth 1 point. It is a gammon, worth 2, if the loser has not borne off a single checker.
    [ask-1] The opponent has borne off nothing. Finish the game now.
    [done-1] That is a gammon: 2 points for you.
    [ask-2] Now you are the one who loses next turn. Save the gammon: get one checker off.
    [done-2] The three brings the last checker home, and the two takes one off. You lose 1 point instead of 2.
    [ask-3] You will probably get only one more turn. Waste nothing: bring both checkers home.
    [done-3] Both stop on 6, the very edge of home, and your next roll can take a checker off.
    [ask-4] With a checker still on the bar or in the winner's home, 19 to 24, a gammon becomes a backgammon: 3 points. Get out!
    [done-4] Point 18 is just outside. You lose 2 points instead of 3.
}

lesson-short-cube = { $part ->
   *[title] The doubling cube
    [idea] In a game with the cube you may double the stake before you roll. The opponent then drops and loses 1 point, or takes and plays on for 2.
    [ask-1] Pips count the way left to go: you have 66 against 74, and win over three games in four. Double, or just roll?
    [done-1] Double from about 70% of wins: you are likely to win, so play for more.
    [ask-2] The race is level, 88 against 88, and it is your roll. Double, or just roll?
    [done-2] It is too early: you win only about 6 games in 10, and after a take only the opponent may double next.
    [ask-3] The opponent doubles. You have 94 pips to go against 88, and still win about 3 games in 10. Take, or drop?
    [done-3] Take with a quarter of the wins or more. Four drops cost 4 points, and so do three losses and one win at double stakes.
    [ask-4] The opponent doubles. You have 104 pips to go against 88, and win about 1 game in 7. Take, or drop?
    [done-4] That is far less than a quarter. Give up 1 point rather than lose 2 nearly every time.
}

lesson-short-points = { $part ->
   *[title] Make points
    [idea] Two checkers together make a point: they cannot be hit, and they stand in the opponent's way. The best one to make is your 5-point.
    [ask-1] This is the best first roll. Make your 5-point.
    [done-1] The opponent can no longer land there, either to escape or to enter from the bar.
    [ask-2] Make the point between your 8 and your 6.
    [done-2] Three points in a row are the start of a wall in front of the opponent's back checkers.
    [ask-3] Your checker on 11 is a builder: it waits there to help make a point. Use it to make the best one.
    [done-3] The more points your spare checkers stand on, the more rolls make a new point.
    [ask-4] You have the 5-point already. Make the next best point in your home.
    [done-4] The 4-point joins the 5 and the 6. That is worth more than hitting the blot deep in your home.
}

lesson-short-anchor = { $part ->
   *[title] Make an anchor
    [idea] An anchor is a point that your two back checkers hold on the opponent's side. They cannot be attacked there, and are hard to shut in.
    [ask-1] Bring your back checkers, on 24 and 23, together on one point.
    [done-1] Point 20 is the opponent's own 5-point, and the best anchor. If you are hit later, you can always enter there with a five.
    [ask-2] Your back checkers stand alone, on 24 and 20. Make an anchor.
    [done-2] On 18 both are safe, and already out of the opponent's home.
    [ask-3] You have been hit. Enter so that you make an anchor.
    [done-3] The five enters on 20, and the four brings the other checker to it. Now the opponent has nothing to attack.
}

lesson-short-attack = { $part ->
   *[title] Hit and attack
    [idea] Early in the game, hit when you can. The opponent loses ground, and must spend half the next roll on entering.
    [ask-1] The opponent has a blot within reach of your back checkers. Hit it.
    [done-1] That blot loses 14 pips, and your back checker is on its way home. The further a blot has come, the more a hit gains.
    [ask-2] A blot stands on your 5-point, hoping for an anchor. Hit it, and make the point as you do.
    [done-2] You gain your best point and put a checker on the bar, with no blot left to hit back.
    [ask-3] Two blots are within reach. Hit them both.
    [done-3] With two checkers on the bar, the opponent needs both dice just to enter, unless they roll a double.
}

lesson-short-race = { $part ->
   *[title] Run, or stay?
    [idea] The pip count beside each name says how far that side has left to go. Ahead in this race, run for home. Behind, stay back and wait for a blot.
    [ask-1] You lead, 146 against 153. Get your last back checker to safety.
    [done-1] With nothing left behind, there is nothing for the opponent to attack or shut in.
    [ask-2] You lead, 150 against 156. You could make your 5-point, but there is something better: escape.
    [done-2] The runner joins your checker on 11, and you have no blot left. Now just bring the lead home.
    [ask-3] You are far behind, 104 against 26, and only a hit can save you. Keep both back checkers where they are, and bring the one from 17 home.
    [done-3] While you stay, the opponent may have to leave a blot as they bear off. If you run, you just lose the race.
}

lesson-short-safety = { $part ->
   *[title] Bold, or safe?
    [idea] Count the points made in each home. If the opponent has more, being hit would hurt you, so play safe. If you have more, be bold.
    [ask-1] The opponent has three home points to your one. Leave no blot.
    [done-1] The checker from 13 covers your blot on 4. Nothing can be hit, and you have a new point too.
    [ask-2] The opponent has four home points to your one. You could hit, but find the play that leaves no blot.
    [done-2] A hit would leave a blot to be hit back, and you would have only two open points to enter on.
    [ask-3] Now you have three home points to one. Hit the blot on your 5-point with a checker from 8.
    [done-3] You may be hit back, but you would enter easily. The opponent has far more to fear.
}

lesson-short-prime = { $part ->
   *[title] Build a prime
    [idea] A prime is a row of your points. The longer it is, the harder it is to jump, and no checker can jump six.
    [ask-1] Fill the gap, and make five points in a row.
    [done-1] You hold 8 to 4. To get out, a checker must first reach 3, and then roll a six.
    [ask-2] Complete a full prime: six points in a row.
    [done-2] Three checkers are locked in for as long as you hold 8 to 3.
    [ask-3] You could make your 2-point, but that would bury two checkers. Cover your blot on 7 instead, and bring the five down from 13.
    [done-3] Checkers never move back. On 2 they would be behind the opponent's anchor, and on 7 they block it.
}

lesson-short-clearing = { $part ->
   *[title] Clear from the rear
    [idea] When the opponent waits in your home for a blot, give up your points from the rear, two checkers at a time, and leave no gaps.
    [ask-1] Clear your rearmost point without leaving a blot.
    [done-1] The rearmost point is the hardest to clear, so do it as soon as a roll allows.
    [ask-2] Several plays are safe for this turn. Find the one that also makes the next turns safer.
    [done-2] Point 7 is cleared. Had you waited, a later roll might have moved only one of its two checkers.
    [ask-3] You could bear off, but safety comes first. Clear your rearmost point.
    [done-3] You are far ahead, and can lose only by being hit. Your points stay in one row, with no blot.
}
