## Картинка и итог

chart-match = Матч: { $score }
chart-chances = Шансы на победу
chart-luck = Удача
chart-accuracy = Точность
marks = { $mark ->
   *[1] Неточности
    [2] Ошибки
    [3] Грубые ошибки
}
band = { $band ->
    [world-champion] Чемпион мира
    [world-class] Мировой класс
    [expert] Эксперт
    [advanced] Сильный игрок
    [intermediate] Средний уровень
    [casual] Любитель
    [beginner] Слабый игрок
    [novice] Новичок
   *[unrated] Мало ходов
}
decided-by = <b>{ $decider ->
   *[play] Исход решило мастерство: { $name } играет точнее.
    [dice] Исход решили зары: { $name } побеждает за счёт удачи.
    [both] { $name } побеждает и за счёт игры, и за счёт удачи.
    [neither] { $what ->
       *[game] Партия закончилась
        [match] Матч закончился
    } раньше, чем исход решили ходы или зары.
}</b>
decided-nothing = <b>Не доиграно, так что ни ходы, ни зары ничего не решили.</b>
figures =
    { $who }: точность { $accuracy }, PR { $pr } ({ $band }), удача { $luck }
    Неточностей { $inaccuracies }, ошибок { $mistakes }, грубых { $blunders }
figures-unrated = { $who }: решений не было, удача { $luck }
costliest = <b>Главные ошибки</b>
costly = { $played } — потеря { $cost } очка
    Лучше: <b>{ $best }</b>
in-game = Партия { $game }, { $played }
no-mistakes = Ошибок нет.
key-all-mistakes = Все промахи: { $count }
key-all-moves = Все ходы
key-whole-match = Весь матч
key-game = Партия { $game }
key-export = Файл .mat
key-summary = ‹ К итогам
mistake-list = <b>Ваши ошибки</b>, начиная с худшей. Страница { $page } из { $pages }.
move-list = <b>Все ходы.</b> Страница { $page } из { $pages }.
    ?! — неточность, ? — ошибка, ?? — грубая ошибка.
review-banner = Идёт разбор…
review-queued = Разбор в очереди и появится прямо здесь.
review-progress = Идёт разбор: { $bar } { $percent }
review-coming = Разбор готовится и скоро придёт.

## Одно решение

move-heading = <b>Ход { $move }. { $who }, { $what }</b>
cube-question = { $phase ->
   *[ROLL] удваивать ли?
    [ANSWER] принять или пас?
}
played-best = ✅ { $played } — лучшее решение.
played-forced = { $played }: выбора не было.
played-worse = 🟠 Выбрано: { $played }. Это { $mark ->
       *[0] почти равноценно
        [1] неточность
        [2] ошибка
        [3] грубая ошибка
    }, потеря { $cost } очка.
best-was = 🟢 Лучше: <b>{ $best }</b>
why = Лучший ход { $kind ->
   *[hit] бьёт шашку на пункте { $point }.
    [shots] { $best ->
        [0] не подставляется под удар, а после сыгранного бьющих бросков { $played } из 36.
       *[other] оставляет меньше бьющих бросков: { $best } из 36, а не { $played }.
    }
    [block] держит больше пунктов подряд: { $best }, а не { $played }.
    [point-made] занимает пункт { $point }.
    [point-given-up] сохраняет пункт { $point }.
    [wasted-rolls] оставляет меньше бросков, при которых пропадёт зар: { $best } из 36, а не { $played }.
    [blocked-rolls] перекрывает сопернику больше бросков: { $best } из 36, а не { $played }.
    [head] снимает с головы { $best ->
        [1] шашку
       *[other] две шашки
    }.
    [checkers-off] выбрасывает больше шашек: { $best }, а не { $played }.
    [checkers-home] заводит в дом больше шашек: { $best }, а не { $played }.
}
choices-legend = <i>Потеря · шансы на победу{ $mars ->
    [none] { "" }
   *[other] { " " }(марс за/против, %)
}</i>
cube-chances = Шансы на победу, если доиграть: { $win }.
cube-verdict = { $action ->
   *[roll-take] Удваивать рано: соперник охотно примет.
    [double-take] Нужно удваивать, а сопернику — принимать.
    [double-drop] Нужно удваивать, а сопернику — пасовать.
    [roll-drop] Позиция слишком хороша для удвоения: игра принесёт больше, чем пас.
}
choice-best = лучший
key-next-mistake = След. ошибка ›
key-try-again = Переиграть
key-copy-xgid = Скопировать XGID

## Работа над ошибками

drill-intro = 🎯 <b>Ещё попытка:</b> найдите здесь лучшее решение.
drill-right = 🎯 <b>Верно!</b>
drill-wrong = 🎯 <b>Есть решение сильнее.</b>
key-show-answer = Показать ответ
key-practise = Следующая ошибка (осталось { $count })
nothing-to-practise = Работать пока не над чем. Сюда попадают грубые ошибки из ваших партий и остаются, пока вы не найдёте верный ход.

## Файлы и позиции

export = { $terms }
    Пришлите мне этот файл — я его разберу.
position = <b>⚪ Решение: { $what }</b>
position-no-cube = ⚪ бросает зары и удвоить не может. Шансы на победу: { $win }. Пришлите ID с зарами — покажу лучшие ходы.
id-refused = Этот ID не подходит: { $cause ->
   *[malformed] он обрезан или в нём опечатка.
    [bad-position] шашки так стоять не могут.
    [game-over] партия уже закончена.
    [bad-score] матч закончен или играется больше чем до 25 очков.
    [bad-cube] удваивает тот, кто не имеет на это права, или объявлен бивер.
}
file-refused = Не могу разобрать этот файл: { $cause ->
    [too-large] он больше 256 КиБ.
   *[not-a-match] это не запись матча (.mat или .txt): в ней перед партиями должна быть строка вроде «7 point match».
    [no-games] в нём нет ни одной партии с ходами.
    [several-matches] в нём начинается второй матч. Каждому нужен свой файл.
    [too-long] матч играется больше чем до 25 очков.
    [endless-game] в одной из партий больше 1000 ходов.
    [unknown-rules] я читаю только длинные и короткие нарды с обычной расстановкой и счётом.
    [unreadable-line] одна из строк — не ходы и не счёт.
    [bad-score] партия начинается при счёте, когда матч уже закончен.
    [opening-double] партия начинается с куша.
    [out-of-turn] ход сделан вне очереди.
    [illegal-double] удваивает тот, кто не имеет на это права.
    [illegal-play] в нём ход не по правилам.
}
file-line = Строка { $line }.
file-not-fetched = Telegram не передал мне этот файл. Пришлите его ещё раз.
file-too-many-games = В этом файле больше { $most } партий, столько сразу нельзя. Разделите его на части.
too-many-files = Я уже разбираю { $most } ваших файла, больше нельзя. Пришлите этот снова, когда один из разборов будет готов.
