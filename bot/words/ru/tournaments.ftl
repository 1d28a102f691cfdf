## Setting up a tournament

plan-step = { $step ->
   *[1] Шаг 1 из 3: где и как играем
    [2] Шаг 2 из 3: матчи
    [3] Шаг 3 из 3: время и название
}
field-place = Где
field-format = Система
field-swiss = Сколько играем
field-rounds = Число туров
field-round-time = Время на тур
key-place = { $at_boards ->
   *[0] Онлайн
    [1] За досками
}
place-explained = { $at_boards ->
   *[0] Матчи идут здесь, зары бросаю я.
    [1] Вы играете вживую, а я веду пары и таблицу. Гостям Telegram не нужен.
}
key-lives = { $lives } { $lives ->
    [one] жизнь
   *[other] жизни
}
key-fixed-rounds = По числу туров
swiss-lives = До { $lives } { $lives ->
    [one] поражения
   *[other] поражений
}
swiss-rounds = { $rounds } { $rounds ->
    [few] тура
   *[other] туров
}
swiss-refused = В швейцарке играют до 1–{ $lives } поражений или от 2 до { $rounds } туров.
at-real-boards = За настоящими досками
key-next-step = Дальше ›
key-as-last-time = Как в прошлый раз
key-give-name = Дать название
key-rename = Переименовать
key-save = Сохранить
name-prompt = Напишите название турнира, не длиннее { $most } знаков.
name-is-empty = Здесь нет ни одного слова. Напишите ещё раз.
name-is-too-long = «{ $name }…» длиннее { $most } знаков, поэтому ничего не изменилось. Напишите короче. Если это несколько гостей, разделите их запятыми.
title-is-taken = Турнир «{ $name }» здесь уже идёт. Дайте этому другое название.
too-many-tournaments = Одновременно в группе может идти не больше { $most } турниров. Сначала закончите или отмените один из них.
sign-up-opened = Запись открыта в группе.
key-new-tournament = Новый турнир
key-another-tournament = Ещё турнир (админам)
key-start-now = Начать
key-controls = Управлять

## Following a tournament

boards-explained = Каждой паре я назову номер доски. После матча один из игроков сообщает счёт в личном чате со мной, а другой подтверждает. Гостей добавляет админ кнопкой «Управлять».
round-is-being-paired = Составляю пары…
tie-breaks-buchholz = Места распределяются { $lives ->
    [0] по числу побед
   *[other] по туру выбывания, затем по числу побед
}, затем по победам соперников (коэффициент Бухгольца).
table-buchholz = Бух.
entrants-left = * Больше не участвуют.
pairing-state = { $state ->
   *[bye] без пары
    [in-play] идёт матч
    [reported] ждёт подтверждения
    [for-admin] ждёт админа
    [disputed] спор, ждёт админа
}
stage = { $stage ->
    [sign-up] идёт запись
    [playing] идёт
   *[finished] закончен
}
key-follow = Пары и таблица
key-results = Все результаты
key-table = Таблица
key-pairings = Пары
key-entrants = Участники
members-only = Это видят только участники группы клуба. Если вы в ней состоите, откройте это кнопкой в самой группе.
no-way-back = Вы выбыли из этого турнира, и войти в него заново нельзя.
too-late-to-enter = Войти уже нельзя: свободного соперника нет, а в оставшихся турах места не будет.

## A match at a real board

pairing-at-board = __Доска { $board }.__ Ваш соперник — __{ $name }__.
score-to-report = Когда доиграете, сообщите результат.
key-i-won = Моя победа
key-i-lost = Моё поражение
score-of-win = Вы выиграли, соперник — __{ $name }__. С каким счётом?
score-of-loss = Вы проиграли, соперник — __{ $name }__. С каким счётом?
score-reported = { $reporter } сообщает: __побеждает { $winner }, { $score }__.
score-is-right = Всё верно?
key-confirm-score = Верно
key-dispute-score = Неверно
score-awaits-opponent = Счёт пойдёт в таблицу, когда соперник его подтвердит. До тех пор его можно исправить.
score-awaits-admin = Ваш соперник — гость, поэтому счёт подтвердит админ. До тех пор его можно исправить.
score-confirmed = Результат внесён в таблицу.
result-disputed = Вы с соперником не сошлись в счёте, поэтому результат внесёт админ.
report-changed = Игрок уже исправил счёт. Посмотрите на новый.
final-score = Счёт { $score }.

## An admin at real boards

manage-board = { $round }, доска { $board }
manage-who-won = Кто выиграл: __{ $first }__ или __{ $second }__?
manage-disputed = Соперник с этим не согласен.
manage-result-now = Сейчас в таблице { $score }.
manage-which-score = Побеждает __{ $winner }__, проигрывает { $loser }. С каким счётом?
key-accept-score = Принять { $score }
key-walkover = Неявка: { $name }
key-enter-result = Внести результат (админам)
key-redraw = Составить пары заново
key-keep-pairs = Оставить пары
redraw-question = __{ $round }: составить пары заново?__ Делайте это, только если никто не начал играть. Пары изменятся, только если изменились результаты или состав.
redraw-after-correction = Результат исправлен. __{ $round }__ составлен по старому результату. Если никто не начал играть, я могу составить пары заново; иначе тур играется как есть.
key-end-early = Завершить досрочно
key-end-after = Завершить после тура { $round }
end-early-question = __Завершить турнир досрочно?__ Сейчас тур { $round }. Места определит таблица после выбранного тура, а пары следующего отменятся.
round-has-begun = В этом туре уже есть матч или результат, поэтому пары остаются.

## Guests

key-guests = Гости
key-add-guests = Добавить гостей
key-add = Добавить
guests-prompt = Напишите имена гостей, по одному в строке или через запятую. Имя, которое в клубе уже было, — это тот же гость, со своим рейтингом.
guests-known = Уже бывали: { $names }.
guests-added = Добавлено гостей: { $count }.
guests-need-boards = Гости могут играть только за настоящими досками.
name-is-taken = Гость по имени { $name } уже есть, поэтому ничего не изменилось. Если это другой человек, добавьте фамилию или инициал.
guest-has-left = { $name } уже вне этого турнира, и вернуться в него нельзя, поэтому ничего не изменилось.
too-many-guests = В клубе может быть не больше { $most } гостей. Удалите лишних в разделе «Гости» на странице клуба.
guests-which = Выберите гостя, чтобы переименовать или удалить.
guests-none = Гостей в клубе ещё не было. Их добавляют в турнир за настоящими досками.
guest-name-prompt = Напишите новое имя гостя. Оно изменится во всех таблицах.
guest-renamed = Теперь гостя зовут { $name }.
key-erase-guest = Удалить из клуба
guest-erase-question = __Удалить из клуба: { $name }?__
    Имя, рейтинг и места в сезонах будут стёрты навсегда, а из идущих турниров гость выбудет. У соперников результаты сохранятся.
guest-erased = Гость удалён.

## What a club remembers

key-clubs = Мои клубы
key-club = История клуба
clubs-which = Какой клуб открыть?
clubs-none = Клуб — это группа в Telegram, в которой есть я. Добавьте меня в свою и отправьте там /tournament: я провожу турниры онлайн и за настоящими досками и храню таблицы.
club-unnamed = Клуб
club-nothing-yet = Здесь пока ничего нет.
key-past-tournaments = Прошлые турниры
key-seasons = Сезоны
key-club-rating = Рейтинг клуба
key-own-results = Мои результаты
key-rivals = Личные встречи
club-rating-explained = В нём учитываются только матчи этого клуба, онлайн и за досками. Все начинают с 1500.
own-club-rating = { $game }: ваш рейтинг в клубе — __{ $rating }__.
rivals-explained = Выигранные и проигранные матчи в этом клубе.
rival = __{ $score }__ · { $name }
round-outcome = { $outcome ->
   *[won] победа
    [lost] поражение
    [bye] без пары
}
tournament-columns = Место, Имя, Победы, Поражения, Бухгольц, Разница очков
round-columns = соперник, итог, очки, очки соперника
spreadsheet-sent = Файл придёт в личный чат со мной.
app-board = Доска { $board }
