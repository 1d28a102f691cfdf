## Подпись под доской

told-tie = 🎲 У обоих { $die }, перебрасываем
told-opening = 🎲 ⚪ { $light }, 🔴 { $red }: начинает { $name }
told-play = { $who } { $dice }: { $play }
told-forced = { $who } { $dice }: { $play } (вынужденно)
told-pass = { $who } { $dice }: хода нет, { $rule ->
    [BAR_FIRST] с бара не войти
    [SIX_POINT_BLOCK] нельзя ставить блок из шести
   *[POINT_CLOSED] пункты закрыты
}
told-cube = { $who } { $action ->
   *[double] удваивает до { $cube }
    [take] принимает
    [drop] пасует
}
your-turn = Ваш ход
their-turn = Ходит { $who }
prompt-play = <b>{ $who }: { $dice }</b>{ $stage ->
   *[fresh] { "" }
    [begun] { " " }· { $play } …
    [whole] { " " }· { $play }. Жмите «Готово».
}
prompt-roll = <b>{ $who }.</b> Бросайте зары.
prompt-cube = <b>{ $who }.</b> Бросаете или удваиваете?
prompt-answer = <b>{ $who }.</b> Принять удвоение (ставка { $cube }) или пас (−{ $points })?
how-to-move = Выберите шашку (●), пункт (▸), затем «Готово».
waiting-for-play = ⏳ { $who } играет { $dice }.
waiting-for-roll = ⏳ { $who } бросает зары.
waiting-for-answer = ⏳ { $who } решает, принять ли удвоение.
hint = 💡 Лучше всего: <b>{ $choice }</b>. Это решение не войдёт в ваш PR.
spectators = 👀 <b>{ $first }</b> — <b>{ $second }</b>
banner = Победа: { $name } (+{ $points })
unfinished = Партия не доиграна

## Кнопки

key-control = { $control ->
   *[undo] Вернуть
    [done] Готово
    [roll] 🎲 Бросок
    [double] Удвоить
    [take] Принять
    [drop] Пас
    [hint] 💡 Подсказка
    [blank] ·
}
key-bar = Бар
key-off = Выброс
key-menu = Меню
key-back-to-game = ‹ К игре
key-resign = Сдаться…
key-show-board = Показать доску
key-claim = Засчитать победу
key-check-rolls = Проверить броски
key-open-bot = Игрокам: открыть доску

## Отказы

rule = { $rule ->
   *[NOT_YOUR_CHECKER] Здесь нет вашей шашки: начните со своего пункта.
    [POINT_CLOSED] Этот пункт закрыт: его занимает соперник.
    [BAR_FIRST] Сначала войдите с бара: до этого другими шашками ходить нельзя.
    [ONE_FROM_HEAD] С головы можно брать только одну шашку за ход.
    [SIX_POINT_BLOCK] Нельзя ставить блок из шести пунктов, пока впереди него нет ни одной шашки соперника.
    [NOT_ALL_HOME] Выбрасывать рано: ещё не все шашки в доме.
    [HIGHER_CHECKER_FIRST] Сначала играйте со старшего пункта: если выпало больше, чем нужно, шашка снимается только с него.
    [NO_SUCH_DIE] Такого зара нет: с этим броском туда не попасть.
    [BOTH_DICE] Нужно сделать полный ход и сыграть оба зара (куш — сколько получится), а так один пропадёт.
    [LARGER_DIE] Сыграть можно только один зар, поэтому нужно играть больший.
    [NOT_YOUR_TURN] Сейчас не ваш ход.
}
earlier-decision = Это нажатие относится к прошлому ходу, ничего не изменилось.
game-is-over = Эта партия закончена.
no-running-game = У вас нет начатой партии. Начать: /play.
still-to-play = Осталось сыграть: { $dice }.
nothing-to-undo = В этом ходу отменять нечего.
choose-checker-first = Сначала нажмите шашку, которую хотите выбросить.
ways-differ = Туда можно пройти двумя путями, и сбиты будут разные шашки. Сыграйте каждый зар отдельно.
typed-two-ways = Так можно сходить двумя способами. Один из них на доске: нажмите «Готово» или отмените и сходите по одному зару.
roll-first = Сначала бросьте зары.
answer-first = Сначала ответьте на удвоение: принять или пас.
no-hints-here = Подсказки есть только в игре с компьютером.
no-chat = Я не пересылаю сообщения, соперник этого не увидит. Вернуть доску: /games.
not-a-move = Не могу прочитать это как ход. Напишите номера с доски, например <code>{ $example }</code>, или нажимайте кнопки. Вернуть доску: /games.

## Конец партии

which-table = { $title }, соперник — { $name }
resign-question = <b>{ $name }, сдаётесь?</b> Соперник получит { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    } — максимум, возможный в этой партии.
resign-loses-match = Вместе с ней будет проигран и матч.
resign-for-less = Можно предложить меньше, но соперник вправе отказаться.
resign-match-question = <b>{ $name }, сдаёте матч?</b> Будет засчитано поражение.
key-resign-game = Сдать партию (−{ $points })
key-offer = Предложить { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    }
key-resign-match = Сдать весь матч
key-keep-playing = Играть дальше
price-changed = Ставку с тех пор удвоили, и цена другая. Выберите ещё раз.
resigned = 🏳 Вы сдались.
offer-made = Вы предложили сдать партию за { $points }. Если соперник не согласится до следующего хода, игра продолжится.
offer-question = 🏳 <b>{ $name }</b> предлагает сдать партию за { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    }. Продолжить игру — тоже отказ.
offer-declined = Соперник отказывается и играет дальше.
offer-lapsed = Это предложение уже не действует.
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
    [claimed] { $name } не отвечает уже 7 дней.
}
match-won = 🏆 <b>{ $name } выигрывает матч!</b>
match-score = { $first } <b>{ $score }</b> { $second }, до { $length }
running-score = Счёт личных встреч: вы <b>{ $mine } : { $theirs }</b> { $name }
key-next-game = ▶ Следующая партия
key-rematch = Реванш
key-review = Разбор
rematch-question = <b>{ $name }</b> предлагает реванш.
rematch-asked = Предложение отправлено. Реванш начнётся, когда соперник согласится.
rematch-declined = <b>{ $name }</b> отказывается от реванша.
you-declined-rematch = Вы отказались от реванша.
friend-gone = Вашего соперника здесь больше нет.

## Ожидание друга

clock-warning = ⏰ <b>Осталась минута</b>, { $name } ждёт вашего хода. Нажмите что-нибудь на доске, иначе проиграете по времени.
last-call = ⏰ <b>{ $name }</b> ждёт вашего хода шесть дней и через сутки сможет засчитать себе победу.
may-claim = <b>{ $name }</b> не отвечает уже 7 дней. Можно засчитать себе победу или подождать ещё.
too-early-to-claim = Засчитать победу можно, только если соперник на своём ходу молчит 7 дней.
friend-unreachable = <b>{ $name }</b> не получает моих сообщений: бот заблокирован или ещё не запущен. Партия сохранена и продолжится, когда соперник вернётся.

## Зары

table-set =
    🎲 <b>{ $first }</b> — <b>{ $second }</b>
    { $terms }
chain-ran-out = Секреты прежнего отпечатка закончились. Дальше броски определяет новый.
fingerprint =
    🔒 Все броски уже определены. Их отпечаток:
    <code>{ $fingerprint }</code>
    A ({ $first }) = <code>{ $a }</code>, B ({ $second }) = <code>{ $b }</code>
    /dice проверяет броски, <code>/dice 1987</code> задаёт ваше число.
secret =
    🔓 Секрет бросков:
    <code>{ $secret }</code>
rolls-checked = { $wrong ->
        [0] ✅ <b>Броски { $first }–{ $last } сходятся с секретом.</b>
       *[other] ❌ <b>Из бросков { $first }–{ $last } не сходятся с секретом: { $wrong }.</b>
    }

    Секрет (больше он не используется):
    <code>{ $secret }</code>
    Его SHA-256{ $times ->
        [1] { "" }
        [few] , взятый { $times } раза подряд,
       *[other] , взятый { $times } раз подряд,
    } — это отпечаток:
    <code>{ $fingerprint }</code>

    Бросок n — первые две цифры от 1 до 6 в SHA-256 строки <code>секрет:A:B:n</code>. Для броска { $first } вставьте в любой калькулятор SHA-256:
    <code>{ $line }</code>
    Получится <code>{ $digest }</code>, то есть <b>{ $dice }</b>.

    По расчёту · в игре:
    <blockquote expandable>{ $rows }</blockquote>
key-copy-line = Скопировать строку
key-earlier = ‹ Раньше
key-later = Позже ›
friend-revealed = 🔓 <b>{ $name }</b> проверяет сделанные броски, можете проверить и вы. Для следующих взят новый секрет.
number-chosen = 🎲 С броска { $roll } число { $letter } ({ $name }) — <code>{ $number }</code>.
bad-number = В числе должны быть только цифры, не больше { $digits }. Например: <code>/dice 1987</code>.
no-dice-yet = Проверять пока нечего. Начать партию: /play. Как устроена проверка, рассказано в /rules.
