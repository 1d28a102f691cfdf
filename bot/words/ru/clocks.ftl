## A live clock whose bank and delay are set

with-set-clock = { $bank } мин + { $delay } с на ход
field-bank = Минуты в запасе + секунды на ход
field-bank-minutes = Запас
field-delay = Время на каждый ход
period-seconds = { $count } с
key-usual-clock = Обычный
set-clock-explained = На каждый ход { $delay } с, дальше тратится запас: { $bank } мин на матч. У кого он кончился, тот проигрывает.
federation-clock = Это контроль Федерации нард России для { $use ->
   *[long] длинных нард до 7.
    [short] коротких нард до 9.
    [blitz] онлайн-блица.
}%% Любой другой можно написать после команды, например 10+12.%%
clock-refused = Контроль времени пишется как минуты + секунды на ход, например `14+8`: от 1 до { $bank } минут и не больше { $delay } секунд.
