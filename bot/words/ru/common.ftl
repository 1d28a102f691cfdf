## Слова, общие для многих экранов. Имена не склоняются, а глаголы стоят в настоящем времени: пол игрока неизвестен.

language-name = Русский
decimal-point = ,
heading = __{ $text }__
variant = { $variant ->
   *[short] Короткие нарды
    [long] Длинные нарды
}
variant-short = { $variant ->
   *[short] короткие
    [long] длинные
}
level = { $level ->
   *[easy] Лёгкий
    [medium] Средний
    [strong] Сильный
    [master] Мастер
}
length = { $length ->
    [0] одна партия
   *[other] матч до { $length }
}
scoring = { $scoring ->
    [simple] простой счёт
   *[mars] с марсом
    [cube] с кубом удвоения
}
crawford = Кроуфорд
with-koks = с коксом
with-clock = { $clock ->
   *[move] 5 минут на ход
    [live] блиц
    [daily] сутки на ход
}
computer = Бот «{ $level }»
colour = { $side ->
    [0] Белый
   *[1] Красный
}
you = Вы
opponent = Соперник
forgotten = Бывший игрок
bar = бар
off = выброс
no-move = хода нет
cube-choice = { $choice ->
   *[none] Не удваивать
    [double] Удвоить
    [take] Принять
    [drop] Пас
}

key-previous = ‹ Назад
key-next = Дальше ›
key-accept = Принять
key-decline = Отказаться
key-cancel = Отмена
key-new-game = Новая игра
key-rules = Правила
key-settings = Настройки

## Когда что-то непонятно или пошло не так

button-gone = Эта кнопка больше не работает.%% Ваши партии — в /games, новая — /play.%%
not-your-table = Эта кнопка от чужой партии.
unknown-command = Такой команды я не знаю. Все команды — в /help.
not-understood = Я играю в нарды: /play начинает партию, остальное — в /help. Ещё могу разобрать файл матча или XGID.
never-mind = Хорошо, всё остаётся как было.
apology = Простите, у меня что-то пошло не так. Ваши партии целы.
cannot-save = Сейчас я ничего не могу сохранить, поэтому это не выполнено. Ваши партии целы. Повторите через минуту.
slow-down = Слишком быстро, это я пропустил. Подождите немного и повторите.
hours = { $hours } ч
refused = { $reason }
telegram-holds = { $said } ⏳ Telegram задерживает мои сообщения на { $seconds } с. Нажатия учтены, доска обновится.
being-forgotten = Я ещё стираю ваши партии. Напишу, когда закончу.
