## A live clock whose bank and delay are set

with-set-clock = { $bank } min + { $delay } s a move
field-bank = Minutes in the bank + free seconds a move
field-bank-minutes = Bank
field-delay = Free time for each move
period-seconds = { $count } s
key-usual-clock = Usual
set-clock-explained = Each move has { $delay } s free, and then draws on a bank of { $bank } min for the match. Whoever runs out loses.
federation-clock = The Russian federation uses it for { $use ->
   *[long] long nardy to 7.
    [short] backgammon to 9.
    [blitz] online blitz.
}%% Any other can be typed after the command, as in 10+12.%%
clock-refused = A clock is written as minutes + seconds a move, as in `14+8`: from 1 to { $bank } minutes, and at most { $delay } seconds.
