app-resign = Сдаться?
statistics-uploads = Присланные матчи
banner = Победа: { $name } (+{ $points })
unfinished = Партия не доиграна
resign-question = <b>{ $name }, сдаётесь?</b> Соперник получит { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    } — максимум, возможный в этой партии.
resign-loses-match = Вместе с ней будет проигран и матч.
resign-for-less = Можно предложить меньше, но соперник вправе отказаться.
resign-match-question = <b>{ $name }, сдаёте матч?</b> Будет засчитано поражение.
key-resign-game = Сдать партию (−{ $points })
key-resign-match = Сдать весь матч
resigned = 🏳 Вы сдались.
game-won = <b>{ $name } выигрывает { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    }.</b>
game-margin = { $margin ->
   *[1] Оин.
    [2] Марс!
    [3] Кокс!
}
game-ending = { $ending ->
    [dropped] { $name } не принимает удвоение.
   *[resigned] { $name } сдаёт партию.
    [left] { $name } сдаёт матч.
    [timed-out] { $name } проигрывает по времени.
    [claimed] { $name } не ходит уже 7 дней.
    [overdue] Срок тура истёк. { $name } проигрывает по затраченному времени.
}
match-won = 🏆 <b>{ $name } выигрывает матч!</b>
match-score = { $first } <b>{ $score }</b> { $second }, до { $length }
running-score = Счёт { $kind ->
   *[games] в отдельных партиях
    [matches] по матчам
}: вы <b>{ $mine } : { $theirs }</b> { $name }
called-off = <b>Игра отменена.</b> Результат не засчитан.
bout-called-off = <b>Матч остановлен.</b> Рейтинги и таблица сезона не меняются.
listed-won = Победа { $score }
listed-lost = Поражение { $score }
invite-made =
    <b>Ваше приглашение</b>
    { $terms }

    { $link }

    Отправьте ссылку другу. Она сработает один раз в течение 7 дней. Когда друг согласится, здесь появится доска.
invite-share = Сыграем? { $terms }
invite-received =
    🎲 <b>{ $name }</b> приглашает сыграть.
    { $terms }
invite-in-group = Принять может любой. Игра идёт на рейтинг. Играете в личных чатах со мной, а группа смотрит.
invite-closed = { $terms }
    { $standing ->
        [used] ✅ Приглашение принято.
        [declined] Вызов отклонён.
        [expired] Приглашение истекло.
       *[withdrawn] Приглашение отозвано.
    }
invite-not-open = { $standing ->
   *[used] Это приглашение уже принято.
    [withdrawn] Это приглашение отозвано.
    [declined] Этот вызов отклонён.
    [expired] Это приглашение истекло: оно действует 7 дней.
} Создать своё: /play.
invite-unknown = Эта ссылка не работает. Возможно, она обрезана: попросите прислать её ещё раз или создайте свою через /play.
invite-own = Это ваше собственное приглашение. Принять его должен друг.
invite-not-yours = Отозвать приглашение может только его автор.
invite-withdrawn = Приглашение отозвано.
entry-invite = ✉️ Приглашение · { $terms }
statistics-rivalry = { $name }: побед { $won }, поражений { $lost }, очки { $points }
statistics-dice = <b>Зары</b>
statistics-mine = Вы
statistics-theirs = Соперники
statistics-fortune = { $who }: { $doubles } { $doubles ->
        [one] куш
        [few] куша
       *[many] кушей
    } за { $rolls } { $rolls ->
        [one] бросок
        [few] броска
       *[many] бросков
    }, в среднем должно быть { $expected } ± { $spread }. Удача { $luck }.
statistics-matches = матчи { $won } : { $lost }
invite-for-another = Этот вызов не вам. Создать свой: /play.
